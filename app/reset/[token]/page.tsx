import type { ReactNode } from 'react'
import { MailMeForm } from '@/components/accounts/mail-me-form'
import { ResetPasswordForm } from '@/components/accounts/reset-password-form'
import { StandalonePage } from '@/components/site/standalone-page'
import { accountToReset } from '@/lib/features/accounts/resets'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'

export default async function ResetPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  const account = await linkPage(token, accountToReset)
  if (!account)
    return (
      <StandalonePage
        title="This link has run out"
        lead="It works once, for an hour. You can ask for another."
      >
        <MailMeForm wants="password" />
      </StandalonePage>
    )
  return (
    <StandalonePage title="Choose a new password" lead={account.email}>
      <ResetPasswordForm token={token} />
    </StandalonePage>
  )
}

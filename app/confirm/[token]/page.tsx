import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/submit'
import { confirmAddress } from '@/lib/features/accounts/actions'
import { accountToConfirm } from '@/lib/features/accounts/confirming'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'

export default async function ConfirmPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  const account = await linkPage(token, accountToConfirm)
  if (account && !account.confirmed)
    return (
      <StandalonePage title="Is this you?" lead={`Someone has made an account here for ${account.email}.`}>
        <ActionButton action={confirmAddress} values={{ token }} look="primary">
          Yes, that was me
        </ActionButton>
      </StandalonePage>
    )
  return (
    <StandalonePage
      title={account ? 'Your e-mail is confirmed' : 'This link no longer works'}
      lead={
        account
          ? 'The site can now send to your players.'
          : 'Sign in, and ask for a new one on your home page.'
      }
    >
      <ButtonLink href="/">Go to your home page</ButtonLink>
    </StandalonePage>
  )
}

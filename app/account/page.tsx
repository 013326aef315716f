import type { ReactNode } from 'react'
import { AccountForms } from '@/components/accounts/account-forms'
import { ConfirmReminder } from '@/components/accounts/confirm-reminder'
import { DeleteAccountForm } from '@/components/accounts/delete-account-form'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { accountPage } from '@/lib/web/pages'

export default async function AccountPage(): Promise<ReactNode> {
  const account = await accountPage()
  return (
    <StandalonePage title="Your account">
      <ConfirmReminder />
      <AccountForms account={account} />
      <DeleteAccountForm account={account} />
      <ButtonLink look="quiet" href="/">
        Back to your group
      </ButtonLink>
    </StandalonePage>
  )
}

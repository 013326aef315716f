import type { ReactNode } from 'react'
import { NewGroupForm } from '@/components/groups/new-group-form'
import { SiteTroubles } from '@/components/recovery/safekeeping'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/submit'
import { signOut } from '@/lib/features/accounts/sign-in-actions'
import { accountPage } from '@/lib/web/pages'

export default async function NewGroupPage(): Promise<ReactNode> {
  const { name, isOperator } = await accountPage()
  return (
    <StandalonePage title="Now, your group" lead="You can change any of this later.">
      <SiteTroubles />
      <NewGroupForm />
      <ButtonLink look="quiet" href="/groups/restore">
        I have a Head Table archive
      </ButtonLink>
      {isOperator && (
        <ButtonLink look="quiet" href="/site">
          I have a backup of another site
        </ButtonLink>
      )}
      <ButtonLink look="quiet" href="/account">
        Your account
      </ButtonLink>
      <ActionButton action={signOut} look="quiet">
        Not {name}? Sign out
      </ActionButton>
    </StandalonePage>
  )
}

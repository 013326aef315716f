import type { ReactNode } from 'react'
import { TimeZoneField } from '@/components/groups/time-zone-field'
import { SiteTroubles } from '@/components/recovery/safekeeping'
import { PeopleField } from '@/components/roster/people-field'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { ActionButton, Submit } from '@/components/ui/submit'
import { signOut } from '@/lib/features/accounts/sign-in-actions'
import { startGroup } from '@/lib/features/groups/actions'
import { accountPage } from '@/lib/web/pages'

export default async function NewGroupPage(): Promise<ReactNode> {
  const { name, isOperator } = await accountPage()
  return (
    <StandalonePage title="Now, your group" lead="You can change any of this later.">
      <SiteTroubles />
      <Form action={startGroup}>
        <TextField name="name" label="Group name" placeholder="Thursday Bunco" />
        <TimeZoneField zones={Intl.supportedValuesOf('timeZone')} />
        <PeopleField label="Your players" />
        <Submit>Start our group</Submit>
      </Form>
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

import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import type { Access } from '@/lib/core/access/access'
import { listRoster } from '@/lib/core/roster/queries'
import { chooseTreasurer, savePayNames } from '@/lib/features/paying/actions'
import { APPS, appsFor } from '@/lib/features/paying/apps'
import { payNamesFormValues, treasurerFormValues } from '@/lib/features/paying/form-values'
import { findOwnPayNames, findTreasurerId } from '@/lib/features/paying/queries'

export async function PayNamesForm({ access }: { access: Access<'choose-how-paid'> }): Promise<ReactNode> {
  const names = await findOwnPayNames(access)
  return (
    <Card title="Fill in any that you use">
      <Form action={savePayNames} values={{ groupId: access.groupId }} stored={payNamesFormValues(names)}>
        {appsFor(access.group.currency).map((app) => (
          <TextField
            key={app}
            name={app}
            label={APPS[app].label}
            hint={app === 'zelle' ? 'Your phone or e-mail.' : `Like ${APPS[app].example}.`}
            autoCapitalize="none"
          />
        ))}
        <Submit>Save</Submit>
      </Form>
    </Card>
  )
}

export async function TreasurerForm({ access }: { access: Access<'manage-group'> }): Promise<ReactNode> {
  const [roster, treasurerId] = await Promise.all([listRoster(access), findTreasurerId(access)])
  const members = roster.filter(({ role, retiredAt }) => role === 'member' && !retiredAt)
  return (
    <Card title="For the whole group">
      <Form
        action={chooseTreasurer}
        values={{ groupId: access.groupId }}
        stored={treasurerFormValues(treasurerId)}
      >
        <Select
          name="playerId"
          label="Who collects the buy-ins?"
          hint="She gives her own app’s name, on this page."
          options={personOptions(members, 'Each night’s hostess')}
        />
        <Submit look="secondary">Save who collects</Submit>
      </Form>
    </Card>
  )
}

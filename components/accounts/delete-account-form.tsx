import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { Checkboxes } from '@/components/ui/ticks'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { deleteMyAccount } from '@/lib/features/accounts/actions'
import { groupsWithNoOtherOrganizer } from '@/lib/features/accounts/mutations'

export async function DeleteAccountForm({ account }: { account: AccountRecord }): Promise<ReactNode> {
  const groups = await groupsWithNoOtherOrganizer(account)
  return (
    <Disclosure summary="Delete your account">
      <Form action={deleteMyAccount}>
        <p>This can’t be undone.</p>
        {groups.length > 0 && (
          <Checkboxes
            name="groups"
            label="Nobody else organizes these. Tick each to delete it too, with all its nights."
            options={personOptions(groups)}
            ticked={[]}
          />
        )}
        <TextField
          name="currentPassword"
          label="Your password"
          type="password"
          autoComplete="current-password"
        />
        <Submit look="secondary">Delete my account</Submit>
      </Form>
    </Disclosure>
  )
}

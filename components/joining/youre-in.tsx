import type { ReactNode } from 'react'
import { Invitation } from '@/components/site/invitation'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { ActionButton, Submit } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { finishJoining, giveBackMyName } from '@/lib/features/joining/actions'
import { findOwnContact } from '@/lib/features/roster/queries'

export function NotHer({
  groupId,
  name,
  token,
}: {
  groupId: string
  name: string
  token?: string
}): ReactNode {
  return (
    <ActionButton action={giveBackMyName} values={{ groupId, token }} look="quiet">
      I’m not {name}
    </ActionButton>
  )
}

export async function YoureIn({
  access,
  token,
  to,
}: {
  access: Access<'choose-own-reminders'>
  token: string
  to: string
}): Promise<ReactNode> {
  const { groupId, group } = access
  const { name, phone, email } = await findOwnContact(access)
  return (
    <Invitation
      title={`You’re in, ${firstName(name)}!`}
      lead={phone && email ? `Welcome to ${group.name}.` : 'If you like, say how the group can reach you.'}
    >
      <Form action={finishJoining} values={{ groupId, to }}>
        {!phone && <TextField name="phone" label="Your phone" type="tel" autoComplete="tel" />}
        {!email && <TextField name="email" label="Your e-mail" type="email" autoComplete="email" />}
        <Submit>Continue</Submit>
      </Form>
      <NotHer groupId={groupId} name={name} token={token} />
    </Invitation>
  )
}

import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { ActionButton, Submit } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { finishJoining, giveBackMyName } from '@/lib/features/joining/actions'
import { findOwnContact } from '@/lib/features/roster/queries'
import { groupLinkPath } from '@/lib/web/paths'
import { Claims } from './claims'

/** `back` is the page of the link on which she picked the name. */
export function WrongNameButton({
  groupId,
  name,
  back,
}: {
  groupId: string
  name: string
  back?: string
}): ReactNode {
  return (
    <ActionButton action={giveBackMyName} values={{ groupId, back }} look="quiet">
      I’m not {name}
    </ActionButton>
  )
}

export async function Welcome({
  viewer,
  access,
  token,
  to,
}: {
  viewer: Viewer
  access: Access<'choose-own-reminders'>
  token: string
  to: string
}): Promise<ReactNode> {
  const { groupId, group } = access
  const { name, phone, email } = await findOwnContact(access)
  return (
    <StandalonePage
      title={`You’re in, ${firstName(name)}!`}
      lead={phone && email ? `Welcome to ${group.name}.` : 'If you like, say how the group can reach you.'}
    >
      <Claims viewer={viewer} />
      <Form action={finishJoining} values={{ groupId, to }}>
        {!phone && <TextField name="phone" label="Your phone" type="tel" autoComplete="tel" />}
        {!email && <TextField name="email" label="Your e-mail" type="email" autoComplete="email" />}
        <Submit>Continue</Submit>
      </Form>
      <WrongNameButton groupId={groupId} name={name} back={groupLinkPath(token)} />
    </StandalonePage>
  )
}

import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { ButtonRow } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { ActionButton } from '@/components/ui/submit'
import type { Access } from '@/lib/core/access/access'
import { setJoinLink } from '@/lib/features/joining/actions'
import { findJoinToken } from '@/lib/features/joining/queries'
import { joinText } from '@/lib/features/messages/texts'

export async function GroupLink({
  access,
  origin,
}: {
  access: Access<'manage-group'>
  origin: string
}): Promise<ReactNode> {
  const { groupId, group } = access
  const token = await findJoinToken(access)
  return (
    <Card title="One link for the group text">
      {token ? (
        <>
          <ReadyMessage message={joinText(group, origin, token)} />
          <Disclosure summary="Close or replace this link">
            <p className="text-soft">Whoever is in stays in.</p>
            <ButtonRow>
              <ActionButton action={setJoinLink} values={{ groupId }}>
                Close the link
              </ActionButton>
              <ActionButton action={setJoinLink} values={{ groupId, open: 'yes' }}>
                Replace the link
              </ActionButton>
            </ButtonRow>
          </Disclosure>
        </>
      ) : (
        <>
          <p>It is closed. While it is open, anyone who has it can take a name that isn’t in yet.</p>
          <ActionButton action={setJoinLink} values={{ groupId, open: 'yes' }} look="primary">
            Open the link
          </ActionButton>
        </>
      )}
    </Card>
  )
}

import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { ButtonRow } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { ActionButton } from '@/components/ui/submit'
import type { Access } from '@/lib/core/access/access'
import { setJoinLink } from '@/lib/features/joining/actions'
import { findGroupLink } from '@/lib/features/joining/queries'
import { joinText } from '@/lib/features/notices/texts'

export async function GroupLink({
  access,
  origin,
}: {
  access: Access<'manage-group'>
  origin: string
}): Promise<ReactNode> {
  const { groupId, group } = access
  const { token, isClosed } = await findGroupLink(access)
  return (
    <Card title="One link for the group text">
      {isClosed && (
        <>
          <p>
            It has closed. Anyone who taps it now has to wait for you to let her in. If you open it again,
            people can pick their names and come straight in.
          </p>
          <ActionButton action={setJoinLink} values={{ groupId, move: 'open' }}>
            Open it again
          </ActionButton>
        </>
      )}
      <ReadyMessage message={joinText(group, origin, token)} />
      <Disclosure summary={isClosed ? 'Replace this link' : 'Close or replace this link'}>
        <p className="text-soft">
          It closes by itself when everyone is in, or when nobody has come in by it for two weeks. Whoever is
          in stays in.
        </p>
        <ButtonRow>
          {!isClosed && (
            <ActionButton action={setJoinLink} values={{ groupId, move: 'close' }}>
              Close the link
            </ActionButton>
          )}
          <ActionButton action={setJoinLink} values={{ groupId, move: 'replace' }}>
            Replace the link
          </ActionButton>
        </ButtonRow>
      </Disclosure>
    </Card>
  )
}

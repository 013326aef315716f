import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { ActionButton, Submit } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import type { RosterPlayer } from '@/lib/core/roster/queries'
import { bringBackPlayer, retirePlayer, replacePlayer } from '@/lib/features/roster/actions'
import { DuplicateQuestion } from './duplicate-question'

type Props = { groupId: string; player: RosterPlayer; subs: RosterPlayer[] }

function Replacement({ groupId, player, subs }: Props): ReactNode {
  const values = { groupId, playerId: player.id }
  return (
    <Disclosure summary="Someone takes her place">
      <p>{player.name} retires, and the new member gets her turns at hosting.</p>
      {subs.length > 0 && (
        <Form action={replacePlayer} values={values} className="flex flex-wrap gap-2">
          {subs.map(({ id, name }) => (
            <Submit key={id} name="subId" value={id} look="small" label={`${name} takes her place`}>
              {name}
            </Submit>
          ))}
        </Form>
      )}
      <Form action={replacePlayer} values={values} className="flex flex-col gap-3">
        <TextField name="name" label={subs.length > 0 ? 'Or someone new' : 'The new member'} />
        <TextField name="phone" label="The new member’s number" type="tel" />
        <DuplicateQuestion skip="She is that sub." />
        <Submit look="secondary">Give her {firstName(player.name)}’s place</Submit>
      </Form>
    </Disclosure>
  )
}

export function Retirement({ groupId, player, subs }: Props): ReactNode {
  const retired = player.retiredAt !== null
  return (
    <Card title={retired ? 'Retired' : 'Has she left?'}>
      <p className="text-soft">
        {retired
          ? 'Her results are kept, and her link doesn’t work while she is retired.'
          : 'Her results stay, and her link stops working. You can bring her back at any time.'}
      </p>
      <ActionButton
        action={retired ? bringBackPlayer : retirePlayer}
        values={{ groupId, playerId: player.id }}
      >
        {retired ? `Bring ${player.name} back` : `Retire ${player.name}`}
      </ActionButton>
      {!retired && player.role === 'member' && <Replacement groupId={groupId} player={player} subs={subs} />}
    </Card>
  )
}

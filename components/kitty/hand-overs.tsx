import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Badge } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { FirstFew, Row } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { handOverCash, undoCashHandOver } from '@/lib/features/kitty/actions'
import { mayHandOver } from '@/lib/features/kitty/hand-overs'
import type { HandOver } from '@/lib/features/kitty/holdings'
import { describeHandOver, describeWhoAndWhen } from '@/lib/features/kitty/words'

type Props = { access: Access<'see-group'> }

export function HandOvers({ access, handOvers }: Props & { handOvers: HandOver[] }): ReactNode {
  const { id: groupId, currency, timeZone } = access.group
  const rows = handOvers
    .filter(({ reversesId }) => !reversesId)
    .map((handOver) => {
      const said = describeHandOver(handOver, currency)
      const undoing = handOvers.find(({ reversesId }) => reversesId === handOver.id)
      return (
        <Row
          key={handOver.id}
          title={
            <>
              {said} {undoing && <Badge>Undone</Badge>}
            </>
          }
          detail={`${describeWhoAndWhen(handOver, timeZone)}${undoing ? `. Undone by ${undoing.recordedBy}` : ''}`}
        >
          {!undoing && mayHandOver(access, handOver) && (
            <ActionButton
              action={undoCashHandOver}
              values={{ groupId, handOverId: handOver.id }}
              look="quiet"
              label={`Undo ${said}`}
            >
              Undo
            </ActionButton>
          )}
        </Row>
      )
    })
  return (
    rows.length > 0 && (
      <>
        <h3 className="pt-2 text-lg">Handed over</h3>
        <FirstFew rows={rows} shown={3} more="Earlier hand-overs" />
      </>
    )
  )
}

/** With `hasRest`, some cash has no holder yet. Whoever does not keep the kitty hands over only her own. */
export function HandOverForm({
  access,
  people,
  treasurer,
  hasRest,
}: Props & { people: Person[]; treasurer: Person | null; hasRest: boolean }): ReactNode {
  const { groupId, keepsKitty, playerId } = access
  const others = people.filter(({ id }) => id !== treasurer?.id)
  const givers = treasurer ? [...others, treasurer] : others
  const takers = treasurer ? [treasurer, ...others] : others
  const rest = hasRest ? [{ value: '', label: 'The rest' }] : []
  return (
    <Disclosure summary="Record a hand-over">
      <Form
        action={handOverCash}
        values={{ groupId, fromId: keepsKitty ? undefined : (playerId ?? undefined) }}
        clearWhenDone
        className="flex flex-col gap-3"
      >
        <FieldRow>
          {keepsKitty && <Select name="fromId" label="From" options={[...personOptions(givers), ...rest]} />}
          <Select
            name="toId"
            label="To"
            options={personOptions(takers.filter(({ id }) => keepsKitty || id !== playerId))}
          />
        </FieldRow>
        <TextField name="amount" label="How much was handed over?" inputMode="decimal" />
        <Submit look="secondary">Record the hand-over</Submit>
      </Form>
    </Disclosure>
  )
}

import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { Badge } from '@/components/ui/notice'
import { personOptions } from '@/components/ui/options'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton, Submit } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { listRoster } from '@/lib/core/roster/queries'
import { handOverCash } from '@/lib/features/kitty/actions'
import { mayHandOver } from '@/lib/features/kitty/hand-overs'
import type { Holding } from '@/lib/features/kitty/holdings'
import { findCash } from '@/lib/features/kitty/queries'
import { describeHolding } from '@/lib/features/kitty/words'
import { chooseTreasurer } from '@/lib/features/paying/actions'
import { treasurerFormValues } from '@/lib/features/paying/form-values'
import { HandOverForm, HandOvers } from './hand-overs'

type Props = { access: Access<'see-group'>; treasurer: Person | null }

/** One tap squares the holder with the treasurer, whichever way the cash has to go. */
function HoldingRow({ access, treasurer, holding }: Props & { holding: Holding }): ReactNode {
  const { holder, amount } = holding
  const { currency } = access.group
  const [from, to] = amount > 0 ? [holder, treasurer] : [treasurer, holder]
  const isTreasurer = holder !== null && holder.id === treasurer?.id
  const name = holder?.name ?? 'The rest'
  const words = !holder
    ? `Count it as ${treasurer?.name}’s`
    : amount > 0
      ? 'Mark as handed over'
      : 'Mark as paid back'
  return (
    <Row
      title={
        <>
          {name} {isTreasurer && <Badge>Treasurer</Badge>}
        </>
      }
      detail={describeHolding(holding, currency)}
    >
      {treasurer && !isTreasurer && mayHandOver(access, { from, to }) && (
        <ActionButton
          action={handOverCash}
          values={{
            groupId: access.groupId,
            fromId: from?.id,
            toId: to?.id,
            amount: formatMoney(Math.abs(amount), currency),
          }}
          look="small"
          label={`${name}: ${words}`}
        >
          {words}
        </ActionButton>
      )}
    </Row>
  )
}

function TreasurerForm({ access, treasurer, members }: Props & { members: Person[] }): ReactNode {
  return (
    <Disclosure summary={treasurer ? 'Change the treasurer' : 'Name a treasurer'}>
      <Form
        action={chooseTreasurer}
        values={{ groupId: access.groupId }}
        stored={treasurerFormValues(treasurer?.id)}
        className="flex flex-col gap-3"
      >
        <Select
          name="playerId"
          label="Who is the treasurer?"
          hint="She can record any money, and buy-ins that are paid by app go to her. Cash stays with whoever has it until it is handed over."
          options={personOptions(members, 'Nobody')}
        />
        <Submit look="secondary">Save the treasurer</Submit>
      </Form>
    </Disclosure>
  )
}

/** With no treasurer the list is folded away, since many such groups never record a hand-over. */
export async function WhoHoldsTheCash({
  access,
  organizes,
  hasSurprise,
}: Pick<Props, 'access'> & { organizes: boolean; hasSurprise: boolean }): Promise<ReactNode> {
  const [{ treasurer, holdings, handOvers }, roster] = await Promise.all([
    findCash(access),
    listRoster(access),
  ])
  const members = roster.filter(({ role, retiredAt }) => role === 'member' && !retiredAt)
  const holders = holdings.flatMap(({ holder }) => holder ?? [])
  if (!treasurer && !organizes && holders.length + handOvers.length === 0) return null
  const list = (
    <>
      <Rows>
        {holdings.map((holding) => (
          <HoldingRow
            key={holding.holder?.id ?? ''}
            access={access}
            treasurer={treasurer}
            holding={holding}
          />
        ))}
      </Rows>
      {hasSurprise && (
        <p className="text-soft">Money for someone’s gift is left out until she has been given it.</p>
      )}
    </>
  )
  const mayRecord = access.keepsKitty ? holdings.length > 0 : holders.some(({ id }) => id === access.playerId)
  return (
    <Card title="Who holds the cash">
      <p>
        {treasurer
          ? `${treasurer.name} is the treasurer.`
          : 'There is no treasurer, so each hostess keeps what her night leaves.'}
      </p>
      {holdings.length > 0 && (treasurer ? list : <Disclosure summary="Who has how much">{list}</Disclosure>)}
      <HandOvers access={access} handOvers={handOvers} />
      {mayRecord && (
        <HandOverForm
          access={access}
          people={[...new Map([...holders, ...members].map(({ id, name }) => [id, { id, name }])).values()]}
          treasurer={treasurer}
          hasRest={holders.length < holdings.length}
        />
      )}
      {organizes && <TreasurerForm access={access} treasurer={treasurer} members={members} />}
    </Card>
  )
}

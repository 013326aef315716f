import type { ReactNode } from 'react'
import { HandedOver, UnpaidBuyIns } from '@/components/kitty/settling'
import { Rank } from '@/components/standings/rank'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { Row, Rows } from '@/components/ui/rows'
import { formatMoney } from '@/lib/base/text/money'
import { counted, namesOf } from '@/lib/base/text/words'
import { usesMoney } from '@/lib/bunco/prizes'
import { isUnsettled, type Settlement } from '@/lib/bunco/settle'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { countBuyIns, pickingOrderAt, potOf } from '@/lib/core/records/night-results'
import { HOW_GIFTS_ARE_PICKED } from '@/lib/features/house-rules/words'
import { findNightBook } from '@/lib/features/kitty/queries'
import { handoutsOf } from '@/lib/features/prizes/handouts'
import { nightPath } from '@/lib/web/paths'

function PickingOrder({ names }: { names: string[] }): ReactNode {
  return (
    <Card title="The picking order">
      <ol className="divide-y divide-line">
        {names.map((name, index) => (
          <li key={index} className="flex items-center gap-3 py-2 font-semibold">
            <Rank rank={index + 1} /> {name}
          </li>
        ))}
      </ol>
      <p className="text-soft">{HOW_GIFTS_ARE_PICKED}</p>
    </Card>
  )
}

type Props = { viewer: Viewer; night: NightRecord; settlement: Settlement }

export async function Handouts({ viewer, night, settlement }: Props): Promise<ReactNode> {
  const records = allowedAt(viewer, night, 'record-money')
  const book = records && (await findNightBook(records, night))
  const picking = pickingOrderAt(night, settlement)
  if (picking) return <PickingOrder names={picking} />
  if (!usesMoney(night.prizePlan) && potOf(night) === 0 && !book?.entries.length) return null
  const money = (amount: number): string => formatMoney(amount, night.currency)
  const { giftCosts, setAside, remainder, outcomes } = settlement
  const isWaiting = outcomes.some(isUnsettled)
  const aside =
    setAside > 0 ? ` ${money(setAside)} is set aside for ${namesOf(night.prizePlan.setAside)}.` : ''
  const { unit } = night.prizePlan
  const isRounded = unit > 1 && outcomes.some(({ winners, each }) => winners.length > 1 && each > 0)
  const rounding = isRounded ? ` A shared prize is rounded down to the nearest ${money(unit)}.` : ''
  const pot = `The pot is ${money(potOf(night))}, from ${counted(countBuyIns(night), 'buy-in')}.${aside}`
  return (
    <Card title={night.status === 'closed' ? 'Who gets what' : 'What to hand out'}>
      <Rows>
        {handoutsOf(night, settlement).map(({ playerId, name, what, prizes }) => (
          <Row key={playerId} title={name} detail={prizes}>
            <span className="text-xl font-bold">{what}</span>
          </Row>
        ))}
        {giftCosts > 0 && (
          <Row
            title={night.hosts[0]?.name ?? 'The hostess'}
            detail={night.prizePlan.hostessKeepsPot ? 'For the food and gifts' : 'Paid back for the gifts'}
          >
            <span className="text-xl font-bold">{money(giftCosts)}</span>
          </Row>
        )}
      </Rows>
      {book && !isWaiting && <HandedOver book={book} />}
      {isWaiting ? (
        <Notice>{pot} Some prizes aren’t settled yet.</Notice>
      ) : remainder < 0 ? (
        <Notice tone="warning">
          {pot} The prizes come to {money(-remainder)} more, which the kitty covers.
        </Notice>
      ) : (
        <Notice>
          {pot}{' '}
          {remainder > 0 ? `That leaves ${money(remainder)} for the kitty.${rounding}` : 'It all goes out.'}
        </Notice>
      )}
      {book && <UnpaidBuyIns book={book} />}
      {records && (
        <ButtonLink look="quiet" href={nightPath(night, 'money')}>
          Who has paid, and each envelope
        </ButtonLink>
      )}
    </Card>
  )
}

import type { ReactNode } from 'react'
import { Card, Row, Rows } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { isUnsettled, type Settlement } from '@/lib/bunco/settle'
import type { NightRecord } from '@/lib/nights/record'
import { potOf } from '@/lib/nights/results'
import { handoutsOf } from '@/lib/prizes/handouts'
import { formatMoney } from '@/lib/text/money'
import { counted } from '@/lib/text/words'

export function Handouts({ night, settlement }: { night: NightRecord; settlement: Settlement }): ReactNode {
  const money = (amount: number): string => formatMoney(amount, night.currency)
  const { giftCosts, remainder, outcomes } = settlement
  const amount = 'font-display text-xl font-semibold'
  const pot = `The pot is ${money(potOf(night))}, from ${counted(night.seats.length, 'player')}.`
  return (
    <Card title={night.status === 'closed' ? 'Who gets what' : 'What to hand out'}>
      <Rows>
        {handoutsOf(night, settlement).map(({ playerId, name, what, prizes }) => (
          <Row key={playerId} title={name} detail={prizes}>
            <span className={amount}>{what}</span>
          </Row>
        ))}
        {giftCosts > 0 && (
          <Row title={night.hosts[0]?.name ?? 'The hostess'} detail="Paid back for the gifts">
            <span className={amount}>{money(giftCosts)}</span>
          </Row>
        )}
      </Rows>
      {outcomes.some(isUnsettled) ? (
        <Notice>{pot} Some prizes aren’t settled yet.</Notice>
      ) : remainder < 0 ? (
        <Notice tone="warning">
          {pot} The prizes come to {money(-remainder)} more, which the kitty covers.
        </Notice>
      ) : (
        <Notice>
          {pot} {remainder > 0 ? `That leaves ${money(remainder)} for the kitty.` : 'It all goes out.'}
        </Notice>
      )}
    </Card>
  )
}

import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { Form } from '@/components/ui/form'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { Columns } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { formatMoney } from '@/lib/base/text/money'
import { counted } from '@/lib/base/text/words'
import { setAsideFrom } from '@/lib/bunco/payouts'
import { canBeShared, type Prize, type PrizePlan } from '@/lib/bunco/prizes'
import { mayWin } from '@/lib/bunco/settle'
import { sumOf } from '@/lib/bunco/sum'
import type { NightRecord } from '@/lib/core/records/night'
import { cardAt, countBuyIns } from '@/lib/core/records/night-results'
import { nameTheWinners } from '@/lib/features/prizes/actions'
import { CHOICES } from '@/lib/features/prizes/choices'
import { termsAt } from '@/lib/features/prizes/terms'
import { describeReward } from '@/lib/features/prizes/words'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'
import { WinnerPicker } from './winner-picker'

function namedFor({ decisions }: NightRecord, { id }: Prize): string[] {
  const decision = decisions[id]
  if (decision?.kind !== 'announced') return []
  return decision.winners.length > 0 ? decision.winners : [CHOICES.nobody]
}

function adviceOnTie(prize: Prize, plan: PrizePlan): string | undefined {
  if (prize.category === 'draw') return undefined
  if (prize.category === 'traveler')
    return canBeShared(prize, plan) ? 'If several took it in the last round, tap them all.' : undefined
  return canBeShared(prize, plan) ? 'For a tie, tap them all.' : 'For a tie, roll off and tap the winner.'
}

export function ShowOfHands({ night }: { night: NightRecord }): ReactNode {
  const { plan, pot, currency } = termsAt(night)
  const people = night.attendees.flatMap((attendee) =>
    mayWin(cardAt(attendee, night.rounds), plan) ? attendee.player : [],
  )
  const fromThePot = plan.prizes.filter(({ reward }) => reward === 'cash' || !plan.hostessKeepsPot)
  const short = sumOf(fromThePot, ({ amount }) => amount) + setAsideFrom(plan, pot, countBuyIns(night)) - pot
  return (
    <Form action={nameTheWinners} values={{ ...nightFields(night), pot: `${pot}` }}>
      <Notice tone={short > 0 ? 'warning' : 'info'}>
        <p>
          {counted(night.attendees.length, 'player')}
          {pot > 0 && `, and a ${formatMoney(pot, currency)} pot`}.
          {short > 0 && ` The prizes come to ${formatMoney(short, currency)} more, which the kitty covers.`}{' '}
          <Link href={nightPath(night, 'players')} className="text-link">
            Change who played
          </Link>
        </p>
      </Notice>
      <Columns>
        {plan.prizes.map((prize) => (
          <WinnerPicker
            key={prize.id}
            nightId={night.id}
            prizeId={prize.id}
            title={prize.name}
            reward={describeReward(prize, currency)}
            people={people}
            shared={canBeShared(prize, plan)}
            onTie={adviceOnTie(prize, plan)}
            ticked={namedFor(night, prize)}
          />
        ))}
      </Columns>
      <Submit>
        <Lock /> Close the night
      </Submit>
      <p className="text-center text-soft">
        {night.counts && 'The standings count who came and who won a prize. '}You can add the cards later.
      </p>
    </Form>
  )
}

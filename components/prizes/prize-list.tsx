import { Gift, Hourglass, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Face } from '@/components/ui/face'
import { listed } from '@/lib/base/text/words'
import { isUnsettled, type Outcome } from '@/lib/bunco/settle'
import type { Contest } from '@/lib/core/records/night-results'
import { describeOutcome, describeReward, sortedNames } from '@/lib/features/prizes/words'
import { type Deciding, PrizeDecision } from './prize-decision'

const FEW_WINNERS = 2

/** They appear from the top down, since a phone shows only the first few. */
const REVEAL_SECONDS = 2.4

function Medal({ outcome, names }: { outcome: Outcome; names: string[] }): ReactNode {
  if (names.length === FEW_WINNERS)
    return (
      <span className="mt-1 flex size-[44px] shrink-0 -space-x-[8px] *:ring-2 *:ring-gold *:last:self-end">
        {names.map((name, index) => (
          <Face key={index} name={name} size="small" />
        ))}
      </span>
    )
  if (names.length === 1)
    return (
      <span className="mt-1 self-start rounded-full ring-3 ring-gold">
        <Face name={names[0]} />
      </span>
    )
  const Icon = isUnsettled(outcome) ? Hourglass : outcome.prize.reward === 'cash' ? Trophy : Gift
  const look = outcome.winners.length > 0 ? 'animate-pop bg-gold text-on-gold' : 'bg-line text-soft'
  return (
    <span className={`mt-1 grid size-11 shrink-0 place-items-center rounded-full ${look}`}>
      <Icon className="size-5.5" />
    </span>
  )
}

export function PrizeList({
  night,
  outcomes,
  deciding,
  reveals,
}: {
  night: Contest
  outcomes: Outcome[]
  /** Given to a viewer who may settle ties. */
  deciding?: Deciding
  /** One by one, with the top prize last. */
  reveals?: boolean
}): ReactNode {
  if (outcomes.length === 0) return <p className="text-soft">This night has no prizes.</p>
  return (
    <ul className="-my-2 divide-y divide-line">
      {outcomes.map((outcome, index) => {
        const { prize, winners } = outcome
        const names = sortedNames(night, winners)
        return (
          <li
            key={prize.id}
            aria-label={prize.name}
            className={`flex flex-col gap-1 py-3 ${reveals ? 'animate-reveal' : ''}`}
            style={reveals ? { animationDelay: `${(REVEAL_SECONDS * index) / outcomes.length}s` } : undefined}
          >
            <div className="flex gap-3">
              <Medal outcome={outcome} names={names} />
              <div className="min-w-0 grow">
                <p className="flex flex-wrap justify-between gap-x-3 font-semibold">
                  <span className="text-berry">{prize.name}</span>
                  <span>{describeReward(prize, night.currency)}</span>
                </p>
                <p
                  className={`font-display leading-tight font-semibold ${winners.length > FEW_WINNERS ? 'text-lg' : 'text-2xl'}`}
                >
                  {listed(names) || (isUnsettled(outcome) ? 'Not settled' : 'Not won')}
                </p>
                <p className="text-soft">{describeOutcome(outcome, night)}</p>
              </div>
            </div>
            {deciding && <PrizeDecision {...deciding} night={night} outcome={outcome} />}
          </li>
        )
      })}
    </ul>
  )
}

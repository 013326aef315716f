import type { ReactNode } from 'react'
import { Face } from '@/components/ui/face'
import { shortName } from '@/lib/base/text/names'
import { counted, listed, namesOf, ordinal } from '@/lib/base/text/words'
import type { RankColumn } from '@/lib/bunco/standings'
import { highest, podiumOf } from '@/lib/bunco/story'
import type { StandingsLine } from '@/lib/features/standings/board'
import { describeLead } from '@/lib/features/standings/words'

const STEPS = ['min-h-16 bg-gold text-on-gold', 'min-h-12 bg-blush text-berry', 'min-h-9 bg-blush text-berry']
/** The winner stands in the middle, unless large text leaves room for only one above another. */
const PLACES = ['order-2', 'order-1', 'order-3']
const NAMES_ON_A_STEP = 2

function describeClimb(members: StandingsLine[]): string | undefined {
  const climbers = highest(members, ({ moved }) => moved ?? 0)
  const places = climbers[0]?.moved
  if (!places || climbers.length > 3) return undefined
  return `${namesOf(climbers)} moved up ${counted(places, 'place')}.`
}

export function Podium({ members, rankBy }: { members: StandingsLine[]; rankBy: RankColumn }): ReactNode {
  const steps = podiumOf(members)
  const climb = describeClimb(members)
  if (steps.length === 0) return null
  return (
    <div className="@container flex flex-col gap-2 text-center">
      <ol
        aria-label="The podium"
        className="mx-auto flex w-full max-w-md items-end justify-center gap-1.5 @max-[14rem]:flex-col @max-[14rem]:items-stretch @max-[14rem]:gap-4"
      >
        {steps.map(({ rank, players }) => {
          const shown = players.slice(0, NAMES_ON_A_STEP)
          const more = players.length - shown.length
          return (
            <li
              key={rank}
              className={`flex min-w-0 grow basis-0 flex-col gap-0.5 @max-[14rem]:order-none ${PLACES[rank - 1]}`}
            >
              <span className="flex justify-center gap-0.5">
                {shown.map(({ name, face }, index) => (
                  <Face
                    key={index}
                    name={name}
                    looks={face}
                    size={rank === 1 && players.length === 1 ? 'large' : 'usual'}
                  />
                ))}
              </span>
              <span className="leading-tight font-semibold hyphens-auto @min-[14rem]:@max-[19rem]:text-sm">
                {listed([...shown.map(({ name }) => shortName(name)), ...(more > 0 ? [`${more} more`] : [])])}
              </span>
              <span className="text-sm text-soft">{describeLead(players[0], rankBy)}</span>
              <span className={`grid place-items-center rounded-t-2xl text-xl font-bold ${STEPS[rank - 1]}`}>
                {ordinal(rank)}
              </span>
            </li>
          )
        })}
      </ol>
      {climb && <p className="font-semibold text-leaf">{climb}</p>}
    </div>
  )
}

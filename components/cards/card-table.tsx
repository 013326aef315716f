import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { YouBadge } from '@/components/ui/notice'
import { namesOf } from '@/lib/base/text/words'
import { isBlank, isPointsOnly, mostWinsFirst } from '@/lib/bunco/cards'
import { countsOnCard } from '@/lib/bunco/prizes'
import { type NightRecord, playersAt } from '@/lib/core/records/night'
import { cardAt } from '@/lib/core/records/night-results'
import { holdsTotals } from '@/lib/core/records/season-totals'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { describeStandIn } from '@/lib/core/words/nights'

/** Everyone's card, most wins first. */
export function CardTable({ night, viewerId }: { night: NightRecord; viewerId?: string }): ReactNode {
  const rows = night.attendees
    .map((attendee) => ({ attendee, card: cardAt(attendee, night.rounds) }))
    .sort(
      (one, other) =>
        mostWinsFirst(one.card, other.card) || (other.card.points ?? 0) - (one.card.points ?? 0),
    )
  const satOut = rows.some(({ card }) => card.satOut > 0) ? (['satOut'] as const) : []
  const losses =
    holdsTotals(night) && rows.every(({ card }) => card.losses === 0) ? [] : (['losses'] as const)
  const fields = ['wins', ...losses, ...satOut, ...countsOnCard(night.rules, night.prizePlan)] as const
  if (night.winnersNamed && rows.every(({ card }) => isBlank(card)))
    return (
      <Card title="Who played">
        <p>{namesOf(playersAt(night))}.</p>
        <p className="text-soft">
          The winners were named without cards, so this night adds no wins to the standings.
        </p>
      </Card>
    )
  return (
    <Card title={holdsTotals(night) ? 'Totals up to this day' : 'Scorecards'}>
      <div role="group" aria-label="Scorecards" tabIndex={0} className="relative -mx-2 overflow-x-auto">
        <table className="w-full text-center tabular-nums">
          <thead className="text-[length:--spacing(3.6)] wrap-normal text-soft">
            <tr>
              <th className="text-left">
                <span className="sr-only">Player</span>
              </th>
              {fields.map((field) => (
                <th key={field} className="px-1 font-semibold">
                  {FIELD_LABELS[field]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y divide-line">
            {rows.map(({ attendee, card }) => (
              <tr key={card.player} className={card.player === viewerId ? 'bg-honey' : undefined}>
                <th
                  scope="row"
                  className="max-w-[max(42vw,5.5rem)] min-w-24 p-2 text-left leading-tight font-semibold wrap-break-word"
                >
                  {attendee.player.name} {card.player === viewerId && <YouBadge />}
                  <span className="block text-sm font-normal text-soft">{describeStandIn(attendee)}</span>
                </th>
                {isBlank(card) ? (
                  <td colSpan={fields.length} className="text-soft">
                    No card
                  </td>
                ) : (
                  fields.map((field) => (
                    <td key={field}>
                      {(isPointsOnly(card) && (field === 'wins' || field === 'losses')
                        ? null
                        : card[field]) ?? '–'}
                    </td>
                  ))
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  )
}

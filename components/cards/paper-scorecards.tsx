import type { ReactNode } from 'react'
import { formatDate } from '@/lib/base/text/dates'
import type { Score } from '@/lib/bunco/cards'
import { markAt } from '@/lib/bunco/marks'
import { countsOnCard } from '@/lib/bunco/prizes'
import { setsOf, targetOf } from '@/lib/bunco/rules'
import { everyoneIn, fitRoom, type Seating, seatsAt } from '@/lib/bunco/seating'
import { tableName } from '@/lib/bunco/tables'
import { attendeeOf, nameIn, type NightRecord, playersAt, roomAt } from '@/lib/core/records/night'
import { cardAt, hasSittingOut } from '@/lib/core/records/night-results'
import { FIELD_LABELS } from '@/lib/core/words/cards'

type PaperCard = { place: string; name?: string; isGhost?: boolean; soFar?: Score }

/** Its wins are what makes the night's total exact. */
const GHOST_CARD = { name: 'The ghost', isGhost: true }

/** On paper with no partners, any number can sit at a table. */
function dealtRound(night: NightRecord): PaperCard[] {
  const { tables } = roomAt(night)
  return night.attendees.map((_, index) => ({
    place: `${tableName((index % tables) + 1, tables, night.rules)}, seat ${Math.floor(index / tables) + 1}`,
  }))
}

/** Numbered for picking up until the seats are drawn, and named from then on. */
function cardsFor(night: NightRecord, first: Seating | undefined, firstOut: string[]): PaperCard[] {
  if (!first && !night.rules.partners) return dealtRound(night)
  const everyone = playersAt(night).map(({ id }) => id)
  const seating = first ?? fitRoom([], everyone, night.tableLimit)
  const { tables } = seating
  const named = (playerId: string | null): Partial<PaperCard> => {
    const attendee = first && attendeeOf(night, playerId)
    return attendee ? { name: attendee.player.name, soFar: cardAt(attendee, night.rounds) } : {}
  }
  const atStart = everyoneIn(seating)
  return [
    ...tables.flatMap((table, index) =>
      seatsAt(table).flatMap((player, seat) =>
        !player && !night.rules.partners
          ? []
          : {
              place: `${tableName(index + 1, tables.length, night.rules)}, seat ${seat + 1}`,
              ...(player ? named(player) : GHOST_CARD),
            },
      ),
    ),
    // Whose turn it is has been drawn already, so these cards are not picked up by chance.
    ...firstOut.map((player) => ({
      place: 'Sit out round 1',
      name: nameIn(night, player),
      ...named(player),
    })),
    ...everyone.flatMap((player) =>
      atStart.includes(player) ? [] : { place: 'Joined later', ...named(player) },
    ),
  ]
}

function Scorecard({ night, card }: { night: NightRecord; card: PaperCard }): ReactNode {
  const { place, name, isGhost, soFar } = card
  const counts = countsOnCard(night.rules, night.prizePlan)
  const sitsOut = hasSittingOut(night)
  const boxes = isGhost
    ? (['wins'] as const)
    : (['wins', 'losses', ...(sitsOut ? ['satOut' as const] : []), ...counts] as const)
  return (
    <div data-piece className="flex min-w-0 flex-col gap-1.5 rounded-xl border border-dashed border-edge p-3">
      <p className="flex flex-wrap justify-between gap-x-2 text-sm">
        <strong>{place}</strong>
        {formatDate(night.date, 'short')}
      </p>
      <p className="min-h-8 border-b border-ink font-display text-lg leading-tight font-semibold">
        {name ?? <span className="font-sans text-sm font-normal text-soft">Name</span>}
      </p>
      <p className="text-xs text-soft">
        {isGhost
          ? 'Its partner writes W or L. This card moves with the ghost.'
          : `Write W or L${counts.includes('points') ? ', or your points,' : ''} for each round.${sitsOut ? ' Write – if you sit out.' : ''}`}
      </p>
      <div className="mb-auto flex flex-col gap-1">
        {setsOf(night.rounds, night.rules).map((set) => (
          <div key={set[0]} className="grid grid-cols-6 gap-1">
            {set.map((round) => (
              <span
                key={round}
                className="relative grid h-11 place-items-center rounded-md border border-edge font-display text-xl font-semibold"
              >
                <span className="absolute top-0 left-1 font-sans text-xs font-normal text-soft">
                  {targetOf(round, night.rules)}s
                </span>
                {markAt(soFar?.marks ?? '', round)
                  .replace('-', '')
                  .replace('S', '–')}
              </span>
            ))}
          </div>
        ))}
      </div>
      <div className="grid grid-cols-3 gap-1 text-[length:--spacing(3)]">
        {boxes.map((field) => (
          <span key={field} className="h-12 rounded-md border-2 border-ink px-1">
            {FIELD_LABELS[field]}
            {field !== 'wins' && field !== 'losses' && soFar?.[field] ? (
              <span className="block">{soFar[field]} so far</span>
            ) : null}
          </span>
        ))}
      </div>
    </div>
  )
}

/** In rows of two, since a browser keeps a block whole across pages more surely than a grid's cell. */
export function Scorecards({
  night,
  first,
  firstOut,
}: {
  night: NightRecord
  first?: Seating
  firstOut: string[]
}): ReactNode {
  const cards = cardsFor(night, first, firstOut)
  return (
    <section aria-label="Scorecards">
      {cards.map(
        (card, index) =>
          index % 2 === 0 && (
            <div key={index} className="mb-3 grid break-inside-avoid gap-3 sm:grid-cols-2 print:grid-cols-2">
              {cards.slice(index, index + 2).map((each) => (
                <Scorecard key={each.place + each.name} night={night} card={each} />
              ))}
            </div>
          ),
      )}
    </section>
  )
}

import { asTypedRounds, isBlank, NO_TOTALS, type Totals } from '@/lib/bunco/cards'
import {
  type Account,
  countsAtTables,
  type Disagreement,
  disagreementsOn,
  type Figure,
} from '@/lib/bunco/disagreements'
import type { OtherSeats } from '@/lib/bunco/other-seats'
import type { UnsettledTaps } from '@/lib/bunco/play-log'
import type { Prize } from '@/lib/bunco/prizes'
import type { Outcome } from '@/lib/bunco/settle'
import { type Attendee, attendeeOf, isScoredAtTables, type NightRecord } from '@/lib/core/records/night'
import { cardAt, settlementOf } from '@/lib/core/records/night-results'

/** Where two of a night's sources differ, and the difference matters. */
export type Dispute =
  | ({ kind: 'figure'; attendee: Attendee } & Disagreement)
  | { kind: 'twin'; twin: UnsettledTaps['twins'][number] }
  | ({ kind: 'clash' } & UnsettledTaps['clashes'][number])
  | ({ kind: 'seats' } & OtherSeats)
  | { kind: 'holder'; holders: UnsettledTaps['holders'] }
  | { kind: 'winner'; prize: Prize; announced: string[]; byCards: Outcome }

const IN_STANDINGS: Figure[] = ['rounds', 'buncos']

/** The hostess's totals for this card, were she to take one source's word for one figure. */
export function totalsTaking(attendee: Attendee, figure: Figure, { score }: Account, rounds: number): Totals {
  const taken = figure === 'rounds' ? asTypedRounds(score, rounds) : { [figure]: score[figure] }
  return { ...(attendee.sources.hostess ?? NO_TOTALS), ...taken }
}

function leadersAt(night: NightRecord): string {
  return JSON.stringify(settlementOf(night).outcomes.map(({ winners, between }) => [winners, between]))
}

function changesAWinner(night: NightRecord, attendee: Attendee, { figure, accounts }: Disagreement): boolean {
  const leaders = leadersAt(night)
  return accounts.slice(1).some((account) => {
    const sources = { ...attendee.sources, hostess: totalsTaking(attendee, figure, account, night.rounds) }
    const attendees = night.attendees.map((other) => (other === attendee ? { ...attendee, sources } : other))
    return leadersAt({ ...night, attendees }) !== leaders
  })
}

function figureDisputes(night: NightRecord): Dispute[] {
  const tablesCounted = countsAtTables(night.attendees.map(({ sources }) => sources))
  const tables = { tablesCounted, tablesFinished: isScoredAtTables(night) && night.round >= night.rounds }
  return night.attendees.flatMap((attendee) =>
    disagreementsOn({ sources: attendee.sources, rulings: attendee.rulings, rounds: night.rounds, ...tables })
      .filter(
        (each) =>
          (night.counts && IN_STANDINGS.includes(each.figure)) || changesAWinner(night, attendee, each),
      )
      .map((disagreement): Dispute => ({ kind: 'figure', attendee, ...disagreement })),
  )
}

/** Cards that were added after a show of hands can speak against a winner only once hers is among them. */
function winnerDisputes(night: NightRecord): Dispute[] {
  const hasCard = (attendee?: Attendee): boolean =>
    attendee !== undefined && !isBlank(cardAt(attendee, night.rounds))
  return night.prizePlan.prizes.flatMap((prize): Dispute[] => {
    const { [prize.id]: decision, ...decisions } = night.decisions
    if (decision?.kind !== 'announced' || decision.upheld || prize.category === 'draw') return []
    const { winners: announced } = decision
    const compared =
      announced.length > 0 ? announced.map((player) => attendeeOf(night, player)) : night.attendees
    const byCards = settlementOf({ ...night, decisions }).outcomes.find((each) => each.prize.id === prize.id)
    if (!byCards || byCards.byName || byCards.status === 'pooled' || !compared.every(hasCard)) return []
    // The cards name only the traveler's holder, and say nothing of who shares it with her.
    if (prize.category === 'traveler' && byCards.between.some((player) => announced.includes(player)))
      return []
    // Fewer winners than the cards tie is a roll-off.
    const agrees =
      announced.length > 0
        ? announced.every((player) => byCards.between.includes(player))
        : byCards.between.length === 0
    return agrees ? [] : [{ kind: 'winner', prize, announced, byCards }]
  })
}

/** Those that can be asked while the game goes on. */
export function tableDisputes(night: NightRecord): Dispute[] {
  const { twins, holders, clashes, otherSeats } = night.unsettledTaps
  const possible = holders.filter((player) => player === null || attendeeOf(night, player))
  return [
    ...otherSeats.map((other): Dispute => ({ kind: 'seats', ...other })),
    ...clashes.map((clash): Dispute => ({ kind: 'clash', ...clash })),
    ...twins
      .filter(({ player }) => attendeeOf(night, player))
      .map((twin): Dispute => ({ kind: 'twin', twin })),
    ...(possible.length > 1 && night.rules.traveler !== 'none'
      ? [{ kind: 'holder' as const, holders: possible }]
      : []),
  ]
}

/** The tables' own come first, since an answer to one of them may end a disagreement. */
export function disputesAt(night: NightRecord): Dispute[] {
  return [...tableDisputes(night), ...figureDisputes(night), ...winnerDisputes(night)]
}

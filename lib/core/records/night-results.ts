import type { Person } from '@/lib/base/text/names'
import {
  type Card,
  isBlank,
  keepingRoundsSatOut,
  scoreFrom,
  type Totals,
  type TotalsField,
  typedRounds,
} from '@/lib/bunco/cards'
import type { CardsToCheck } from '@/lib/bunco/checks'
import { type Amount, buyInsDue } from '@/lib/bunco/kitty'
import { pickingOrder } from '@/lib/bunco/picking'
import { countsOnCard, type PrizePlan } from '@/lib/bunco/prizes'
import { isUnsettled, type Settlement, settlePrizes } from '@/lib/bunco/settle'
import { sumOf } from '@/lib/bunco/sum'
import { type Attendee, attendeeOf, lastTakersAt, nameIn, type NightRecord, roomAt } from './night'

// A night's results are worked out from its record on each request, and never stored.

/** A guest who makes up the numbers is nobody's sub, and can win as a member does. */
export function cardAt({ player, role, forPlayer, playedPart, sources }: Attendee, rounds: number): Card {
  return Object.assign(scoreFrom(sources, rounds), {
    player: player.id,
    playedPart,
    sub: role === 'sub' || forPlayer !== null,
  })
}

export function cardsAt({ attendees, rounds }: Pick<NightRecord, 'attendees' | 'rounds'>): Card[] {
  return attendees.map((attendee) => cardAt(attendee, rounds))
}

/** She left early, the tables seated her late or played without her, or she took over from someone who left. */
function missedRounds(night: NightRecord, { left, playedPart, forPlayer, sources }: Attendee): boolean {
  const cameLate = (playedPart && night.round > 0) || (night.round > 1 && !sources.table)
  return left || cameLate || attendeeOf(night, forPlayer?.id)?.left === true
}

export function cardsToCheck(night: NightRecord): CardsToCheck {
  const { attendees, rounds, tableLimit, ghostWins, rules, traveler } = night
  const holder = attendeeOf(night, traveler)
  // A show of hands says who has the traveler, and nothing about anyone's Buncos.
  const knowsBuncos = !night.winnersNamed || (holder !== undefined && !isBlank(cardAt(holder, rounds)))
  return {
    cards: attendees.map((attendee) => ({
      ...cardAt(attendee, rounds),
      lossesWritten: typedRounds(attendee.sources)?.losses != null,
      missedRounds: missedRounds(night, attendee),
      tableMarks: attendee.sources.table?.marks,
    })),
    rounds,
    tableLimit,
    ghostWins,
    partners: rules.partners,
    travelerRule: knowsBuncos ? rules.traveler : 'none',
    traveler,
  }
}

export function buyInsOf({ attendees, absent, prizePlan }: NightRecord): Amount[] {
  const paying = [...attendees, ...absent.filter(({ answered }) => answered)].map(
    ({ player, role, forPlayer, buyIn, owedBy }, index) => ({
      role,
      buyIn,
      owedBy,
      player: player.id,
      forPlayer: forPlayer?.id ?? null,
      playing: index < attendees.length,
    }),
  )
  return buyInsDue(paying, prizePlan)
}

export function potOf(night: NightRecord): number {
  return sumOf(buyInsOf(night), ({ amount }) => amount)
}

/** Someone who plays free is not counted. */
export function countBuyIns(night: NightRecord): number {
  return buyInsOf(night).filter(({ amount }) => amount > 0).length
}

export function settlementOf(night: NightRecord, cards = cardsAt(night)): Settlement {
  return settlePrizes({
    cards,
    rounds: night.rounds,
    traveler: night.traveler,
    lastTakers: lastTakersAt(night),
    pot: potOf(night),
    buyIns: countBuyIns(night),
    plan: night.prizePlan,
    decisions: night.decisions,
    asksForHolders: night.status !== 'closed',
  })
}

export function hasSittingOut(night: NightRecord): boolean {
  return (
    roomAt(night).sittingOut > 0 ||
    night.attendees.some((attendee) => cardAt(attendee, night.rounds).satOut > 0)
  )
}

/** On paper, rounds typed as sat out mean nothing once the hostess says that everyone played at once. */
export function endsSittingOut(night: NightRecord, tableLimit: number | null): boolean {
  return night.round === 0 && roomAt({ ...night, tableLimit }).sittingOut === 0
}

/** Names, first to pick first. Null unless everyone brings a gift, and while any prize is unsettled. */
export function pickingOrderAt(night: NightRecord, { outcomes }: Settlement): string[] | null {
  if (!night.prizePlan.bringsGifts || outcomes.some(isUnsettled)) return null
  const lots = new Map(night.attendees.map(({ player, lot }) => [player.id, lot]))
  return pickingOrder(cardsAt(night), outcomes, (player) => lots.get(player) ?? 0).map((player) =>
    nameIn(night, player),
  )
}

/** The boxes for typed totals, in typing order. Losses come last because they fill themselves in. */
export function totalsFieldsOf(night: NightRecord): TotalsField[] {
  return [
    'wins',
    ...countsOnCard(night.rules, night.prizePlan),
    ...(hasSittingOut(night) ? (['satOut'] as const) : []),
    'losses',
  ]
}

/** A night, or a season. A season's top prizes go by the standings, and not by the points that stand in for them. */
export type Contest = Pick<NightRecord, 'currency' | 'decisions' | 'traveler'> & {
  prizePlan?: PrizePlan

  attendees: { player: Person }[]
  isSeason?: boolean
}

/** What typed totals come to once they are saved. `tableLimit` is given where the hostess is changing it too. */
export function totalsToSave<T extends Totals>(
  night: NightRecord,
  playerId: string,
  typed: T,
  tableLimit?: number | null,
): T {
  const sources = attendeeOf(night, playerId)?.sources ?? {}
  const nobodySatOut = tableLimit !== undefined && endsSittingOut(night, tableLimit)
  return nobodySatOut ? { ...typed, satOut: null } : keepingRoundsSatOut(typed, sources)
}

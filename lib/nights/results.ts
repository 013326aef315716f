import { type Card, scoreFrom, type TotalsField } from '@/lib/bunco/cards'
import type { CardsToCheck } from '@/lib/bunco/checks'
import { type Amount, buyInsDue } from '@/lib/bunco/kitty'
import { countsOnCard } from '@/lib/bunco/prizes'
import { type Settlement, settlePrizes } from '@/lib/bunco/settle'
import { sumOf } from '@/lib/bunco/sum'
import { roomFor } from '@/lib/bunco/tables'
import type { NightRecord, NightSeat } from './record'

// A night's results are worked out from its record on each request, and never stored.

/** A guest who makes up the numbers is nobody's sub, and can win as a member does. */
export function cardAt({ player, role, forPlayer, sources }: NightSeat, rounds: number): Card {
  return Object.assign(scoreFrom(sources, rounds), {
    player: player.id,
    sub: role === 'sub' || forPlayer !== null,
  })
}

export function cardsToCheck({
  seats,
  rounds,
  tableLimit,
  rules,
  traveler,
}: Pick<NightRecord, 'seats' | 'rounds' | 'tableLimit' | 'rules' | 'traveler'>): CardsToCheck {
  return {
    cards: seats.map((seat) => cardAt(seat, rounds)),
    rounds,
    tableLimit,
    travelerRule: rules.traveler,
    traveler,
  }
}

export function buyInsOf({ seats, absent, prizePlan }: NightRecord): Amount[] {
  const paying = [...seats, ...absent].map(({ player, role, forPlayer, buyIn, owedBy }, index) => ({
    role,
    buyIn,
    owedBy,
    player: player.id,
    forPlayer: forPlayer?.id ?? null,
    playing: index < seats.length,
  }))
  return buyInsDue(paying, prizePlan)
}

export function potOf(night: NightRecord): number {
  return sumOf(buyInsOf(night), ({ amount }) => amount)
}

export function settlementOf(night: NightRecord, cards = cardsToCheck(night).cards): Settlement {
  return settlePrizes({
    cards,
    rounds: night.rounds,
    traveler: night.traveler,
    pot: potOf(night),
    plan: night.prizePlan,
    decisions: night.decisions,
  })
}

export function hasSittingOut({ seats, tableLimit, rounds }: NightRecord): boolean {
  return (
    roomFor(seats.length, tableLimit).sittingOut > 0 || seats.some((seat) => cardAt(seat, rounds).satOut > 0)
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

import { formatMoney } from '@/lib/base/text/money'
import { listed, namesOf } from '@/lib/base/text/words'
import type { Prize } from '@/lib/bunco/prizes'
import { type Outcome, prizesWonBy, type Settlement } from '@/lib/bunco/settle'
import { nameIn, type NightRecord } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { ANY_GIFT, describeReward } from './words'

export type Handout = { playerId: string; name: string; what: string; prizes: string }

/** Two of one thing are "2 gifts" or "a candle (2 of them)", and not "a gift and a gift". */
function withoutRepeats(things: string[]): string[] {
  return [...new Set(things)].map((thing) => {
    const { length } = things.filter((other) => other === thing)
    if (length === 1) return thing
    return thing === ANY_GIFT ? `${length} gifts` : `${thing} (${length} of them)`
  })
}

/** What to hand to whom: one line for each winner, with all her cash in one amount. */
export function handoutsOf(night: NightRecord, settlement: Settlement): Handout[] {
  return night.attendees.flatMap(({ player }) => {
    const prizes = prizesWonBy(player.id, settlement).map(({ prize }) => prize)
    const cash = settlement.paid.get(player.id)
    const things = [
      ...(cash ? [formatMoney(cash, night.currency)] : []),
      ...prizes
        .filter(({ reward }) => reward !== 'cash')
        .map((prize) => describeReward(prize, night.currency)),
    ]
    if (things.length === 0) return []
    return {
      playerId: player.id,
      name: player.name,
      what: listed(withoutRepeats(things)),
      prizes: namesOf(prizes),
    }
  })
}

/** Each prize that has been won, with its winners' names. */
export function wonPrizes(
  night: NightRecord,
  shown = (playerId: string): string => nameIn(night, playerId),
): { outcome: Outcome; prize: Prize; winners: string }[] {
  return settlementOf(night)
    .outcomes.filter(({ status, winners }) => winners.length > 0 && status !== 'pooled')
    .map((outcome) => ({
      outcome,
      prize: outcome.prize,
      winners: listed(outcome.winners.map((player) => shown(player)).sort()),
    }))
}

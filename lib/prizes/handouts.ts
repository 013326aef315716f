import { prizesWonBy, type Settlement } from '@/lib/bunco/settle'
import type { NightRecord } from '@/lib/nights/record'
import { formatMoney } from '@/lib/text/money'
import { listed } from '@/lib/text/words'
import { describeReward } from './words'

export type Handout = { playerId: string; name: string; what: string; prizes: string }

/** What to hand to whom: one line for each winner, with all her cash in one amount. */
export function handoutsOf(night: NightRecord, settlement: Settlement): Handout[] {
  return night.seats.flatMap(({ player }) => {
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
      what: listed(things),
      prizes: listed(prizes.map(({ name }) => name)),
    }
  })
}

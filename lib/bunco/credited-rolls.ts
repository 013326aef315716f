import { type CountedRoll, type PlayEvent, sideOfSeat, type TableState, type Timing } from './play'
import type { Roll } from './roll'
import type { HouseRules } from './rules'
import { type Rivals, seatsAt, type Table } from './seating'

/** Whose card a roll goes on. A ghost has none, but a house may give its Bunco to its partner. */
export function creditedWith(
  result: Roll['result'],
  roller: string | null,
  team: Rivals[number] = [],
  { ghostBunco }: Pick<HouseRules, 'ghostBunco'>,
): string | null {
  return roller ?? (ghostBunco === 'partner' && result === 'bunco' ? (team[0] ?? team[1] ?? null) : null)
}

export type CreditedRoll = Timing & { id: string; player: string | null; result: CountedRoll | 'overruled' }

/** The rolls that stand, and the hostess's overrulings, in the order that they arrived. */
export function rollsIn(
  tables: Table[],
  states: TableState[],
  events: PlayEvent[],
  rules: HouseRules,
): CreditedRoll[] {
  const standing = new Set(states.flatMap(({ taps }) => taps))
  return events.flatMap((event): CreditedRoll[] => {
    const { id, tappedAt, arrivedAt } = event
    if (event.kind === 'traveler')
      return [{ id, tappedAt: arrivedAt, player: event.player, result: 'overruled' }]
    const [table, state] = [tables[event.table - 1], states[event.table - 1]]
    if (event.kind !== 'roll' || !table || !state || !standing.delete(event)) return []
    const player = creditedWith(
      event.result,
      seatsAt(table)[event.seat - 1] ?? null,
      state.teams[sideOfSeat(event.seat, state.partner)],
      rules,
    )
    return [{ id, tappedAt, arrivedAt, player, result: event.result }]
  })
}

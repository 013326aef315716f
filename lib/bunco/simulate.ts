import { applyChange, UNMARKED_CARD, type CardChange, type MarkedCard } from './marks'
import { scoreRoll, takesTraveler, type Roll } from './roll'
import { targetOf, type HouseRules } from './rules'
import { drawSeats, reseat, type RandomBelow, type Table } from './seating'

export type PlayedNight = { cards: Map<string, MarkedCard>; traveler: string | null }

type TableInPlay = { teams: Table; points: [number, number]; turn: number; midTurn: boolean }

const COUNTED: Partial<Record<Roll['result'], 'buncos' | 'babies' | 'wipeOuts'>> = {
  bunco: 'buncos',
  baby: 'babies',
  'wipe-out': 'wipeOuts',
}

/** Plays a whole night roll by roll, every table at the same pace, with honestly kept cards. */
export function playNight(players: string[], rules: HouseRules, randomBelow: RandomBelow): PlayedNight {
  const night: PlayedNight = {
    cards: new Map(players.map((player) => [player, UNMARKED_CARD])),
    traveler: null,
  }

  function write(player: string | null, change: CardChange): void {
    if (player !== null)
      night.cards.set(player, applyChange(night.cards.get(player) ?? UNMARKED_CARD, change))
  }

  function rollAt(table: TableInPlay, target: number): void {
    const side = table.turn % 2 === 0 ? 0 : 1
    const [first, second] = table.teams[side]
    const [roller, partner] = table.turn % 4 < 2 ? [first, second] : [second, first]
    const roll = scoreRoll(
      [1, 2, 3].map(() => randomBelow(6) + 1),
      target,
      rules,
    )

    table.points[side] = roll.result === 'wipe-out' ? 0 : table.points[side] + roll.points
    table.midTurn = roll.points > 0
    if (!table.midTurn) table.turn += 1

    const credited = roller ?? (rules.ghostBunco === 'partner' && roll.result === 'bunco' ? partner : null)
    const count = COUNTED[roll.result]
    if (count) write(credited, { kind: 'count', count, by: 1 })
    if (credited !== null && takesTraveler(roll, rules)) night.traveler = credited
  }

  let seating = drawSeats(players, randomBelow)
  for (let round = 1; round <= rules.rounds; round++) {
    const target = targetOf(round, rules)
    const tables = seating.map((teams): TableInPlay => ({ teams, points: [0, 0], turn: 0, midTurn: false }))
    while (tables[0]?.points.every((points) => points < rules.bellPoints)) {
      for (const table of tables) rollAt(table, target)
    }
    const results = tables.map((table) => {
      while ((rules.atBell === 'finish-turn' && table.midTurn) || table.points[0] === table.points[1]) {
        rollAt(table, target)
      }
      const [us, them] = table.teams
      return table.points[0] > table.points[1] ? { winners: us, losers: them } : { winners: them, losers: us }
    })
    for (const { winners, losers } of results) {
      for (const player of winners) write(player, { kind: 'mark', round, mark: 'W' })
      for (const player of losers) write(player, { kind: 'mark', round, mark: 'L' })
    }
    seating = reseat(results, rules.rotation)
  }
  return night
}

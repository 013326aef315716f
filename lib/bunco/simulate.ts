import { creditedWith } from './credited-rolls'
import { type CardChange, UNMARKED_CARD } from './marks'
import { COUNT_OF_ROLL, leadersAt, rivalsAt, sideOfSeat, type TableTap, USUAL_PAIRING } from './play'
import { type PlayedNight, type PlayLog, writeOn } from './play-log'
import { scoreRoll, takesTraveler } from './roll'
import { seatAfter, seatRoom } from './rounds'
import { type HouseRules, targetOf } from './rules'
import {
  type RandomBelow,
  type Rivals,
  type Seats,
  seatsAt,
  shuffled,
  sidesOf,
  type TableResult,
} from './seating'

type TableInPlay = {
  number: number
  seats: Seats
  teams: Rivals
  points: number[]
  turn: number
  midTurn: boolean
  /** Each counted roll so far this round, by its kind and seat. */
  shouts: string[]
}

const TAP_EVERY_MS = 10_000

/**
 * Plays a whole night roll by roll, every table at the same pace. The cards are kept honestly on paper, and
 * apart from them the log has what the tables would have tapped.
 */
export function playNight(
  players: string[],
  rules: HouseRules,
  randomBelow: RandomBelow,
  tableLimit: number | null = null,
): PlayedNight & { log: PlayLog } {
  const night: PlayedNight = {
    cards: new Map(players.map((player) => [player, UNMARKED_CARD])),
    traveler: null,
  }
  const log: PlayLog = { rounds: [], events: [] }
  const partner = rules.partners ? USUAL_PAIRING : null

  function write(player: string | null, change: CardChange): void {
    if (player !== null) writeOn(night.cards, player, change)
  }

  function tap({ number }: TableInPlay, event: TableTap): void {
    const { length } = log.events
    const tappedAt = event.kind === 'roll' ? length * TAP_EVERY_MS : undefined
    log.events.push({ id: `${length}`, round: log.rounds.length, table: number, tappedAt, ...event })
  }

  function rollAt(table: TableInPlay, target: number): void {
    const turns = [1, 2, 3, 4].filter((seat) => rules.partners || table.seats[seat - 1])
    const seat = turns[table.turn % turns.length] ?? 1
    const side = sideOfSeat(seat, partner)
    const { result, points } = scoreRoll(
      [1, 2, 3].map(() => randomBelow(6) + 1),
      target,
      rules,
    )
    table.points[side] = result === 'wipe-out' ? 0 : (table.points[side] ?? 0) + points
    table.midTurn = points > 0
    if (!table.midTurn) table.turn += 1
    if (result === 'miss') return
    if (result === 'hit') return tap(table, { kind: 'points', side, points })

    table.shouts.push(`${result} ${seat}`)
    const nth = table.shouts.filter((shout) => shout === table.shouts.at(-1)).length
    tap(table, { kind: 'roll', result, seat, nth })
    const credited = creditedWith(result, table.seats[seat - 1] ?? null, table.teams[side], rules)
    write(credited, { kind: 'count', count: COUNT_OF_ROLL[result], by: 1 })
    if (credited !== null && takesTraveler({ result }, rules)) night.traveler = credited
  }

  let seating = seatRoom({ rules, tableLimit }, [], shuffled(players, randomBelow))
  for (let round = 1; round <= rules.rounds; round++) {
    log.rounds.push(seating)
    for (const player of seating.sittingOut) write(player, { kind: 'mark', round, mark: 'S' })
    const target = targetOf(round, rules)
    const tables = seating.tables.map((table, index): TableInPlay => ({
      number: index + 1,
      seats: seatsAt(table),
      teams: rivalsAt(table, partner),
      points: [0, 0, 0, 0],
      turn: 0,
      midTurn: false,
      shouts: [],
    }))
    while (tables[0]?.points.every((points) => points < rules.bellPoints)) {
      for (const table of tables) rollAt(table, target)
    }
    const results = tables.map((table): TableResult => {
      while ((rules.atBell === 'finish-turn' && table.midTurn) || leadersAt(table).length > 1)
        rollAt(table, target)
      const [winner = 0] = leadersAt(table)
      tap(table, { kind: 'result', winner })
      for (const side of sidesOf(table.teams))
        for (const player of table.teams[side] ?? [])
          write(player, { kind: 'mark', round, mark: side === winner ? 'W' : 'L' })
      return { teams: table.teams, winner }
    })
    seating = seatAfter({ rules, tableLimit }, results, players, log.rounds)
  }
  return { ...night, log }
}

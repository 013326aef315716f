import { groupsOf } from '@/lib/base/lists'
import { listed } from '@/lib/base/text/words'
import { movesFrom } from '@/lib/bunco/moves'
import type { PlayEvent, TableState } from '@/lib/bunco/play'
import { type HouseRules, targetOf } from '@/lib/bunco/rules'
import { everyoneIn, peopleIn, type Rivals, type Seats, seatsAt } from '@/lib/bunco/seating'
import { tableName } from '@/lib/bunco/tables'
import { ROLL_WORDS } from '@/lib/core/words/cards'
import type { PlayView } from './queries'

type Names = Pick<PlayView, 'names'>

export function playerName({ names }: Names, player: string | null | undefined): string {
  return player ? (names[player] ?? 'Someone') : 'Ghost'
}

export function teamName(view: Names, team: Rivals[number] = []): string {
  return team.map((player) => playerName(view, player)).join(' & ')
}

export function playerNames(view: Names, players: string[]): string {
  return listed(players.map((player) => playerName(view, player)))
}

export function nameOfTable({ tables, rules }: Pick<PlayView, 'tables' | 'rules'>, table: number): string {
  return tableName(table, tables.length, rules)
}

/** "the Head Table", "Table 2", "the Middle table". */
export function inSentence(table: string): string {
  if (/^Table\b|^the |\d$/i.test(table)) return table
  return /table$/i.test(table) ? `the ${table}` : `the ${table} table`
}

/** Her table in this round, or 0. */
export function tableOf({ tables }: PlayView, player: string | undefined): number {
  return tables.findIndex((table) => player !== undefined && seatsAt(table).includes(player)) + 1
}

/** Her table in the round before, or 0. */
export function cameFrom({ before }: PlayView, player: string): number {
  return before.tables.findIndex(({ seats }) => seats.includes(player)) + 1
}

/** What the room should do now, in a few words. */
export function headlineOf(
  { round, rules }: PlayView,
  { isRinging, isOver }: { isRinging: boolean; isOver: boolean },
): string {
  if (isOver) return GAME_OVER
  return isRinging ? 'The bell!' : `Roll for ${targetOf(round, rules)}s`
}

export const GAME_OVER = 'That’s the game!'

/** Who sat at a table in this round or the one before. */
export function seatsIn(view: PlayView, { round, table }: { round: number; table: number }): Seats {
  return round === view.round ? seatsAt(view.tables[table - 1]) : (view.before.tables[table - 1]?.seats ?? [])
}

export function describeTap(view: PlayView, tap: PlayEvent, { teams }: Pick<TableState, 'teams'>): string {
  switch (tap.kind) {
    case 'points':
      return `+${tap.points} for ${teamName(view, teams[tap.side])}`
    case 'roll':
      return `${ROLL_WORDS[tap.result]} by ${playerName(view, seatsIn(view, tap)[tap.seat - 1])}`
    case 'result':
      return `${teamName(view, teams[tap.winner])} won`
    case 'pairing':
      return 'the change of partners'
    case 'confirm':
      return 'a second roll'
    default:
      return 'an undo'
  }
}

function lastRoundFor(view: PlayView, player: string): string {
  const last = view.before.tables[cameFrom(view, player) - 1]
  if (last?.winner == null) return ''
  const hasWon = last.teams[last.winner]?.includes(player)
  return hasWon ? `You won round ${view.round - 1}! ` : `No luck in round ${view.round - 1}. `
}

/** "You won! Go to Table 2. Your partner is Bea." */
export function directionsFor(view: PlayView, player: string, states: TableState[]): string {
  const outcome = lastRoundFor(view, player)
  if (view.sittingOut.includes(player)) return `${outcome}You sit this round out.`

  const to = tableOf(view, player)
  const team = states[to - 1]?.teams.find((each) => each.includes(player))
  if (!team) return 'You have no seat this round. Tell the hostess you’re here.'
  const partner = team.find((other) => other !== player)
  const place = `${outcome}${to === cameFrom(view, player) ? 'Stay at' : 'Go to'} ${inSentence(nameOfTable(view, to))}.`
  return view.rules.partners
    ? `${place} Your partner is ${partner ? playerName(view, partner) : 'the ghost: you roll for it'}.`
    : place
}

function describeMove(from: number, to: number, tables: number, rules: HouseRules): string {
  return to === from ? 'stay here' : `go to ${inSentence(tableName(to, tables, rules))}`
}

/** What a table's screen tells those who have just played at it. */
export function departuresFrom(view: PlayView, table: number): string[] {
  const inThisRound = everyoneIn(view)
  const players = peopleIn(view.before.tables[table - 1]?.seats ?? []).filter((player) =>
    inThisRound.includes(player),
  )
  return groupsOf(players, (player) => tableOf(view, player)).map((together) => {
    const to = tableOf(view, together[0])
    const move = to === 0 ? 'sit this round out' : describeMove(table, to, view.tables.length, view.rules)
    return `${playerNames(view, together)}: ${move}.`
  })
}

/** For a table card: where each pair goes from here. */
export function describeMoves(
  table: number,
  tables: number,
  rules: HouseRules,
): Record<'Winners' | 'Losers', string> {
  const { winners, losers } = movesFrom(table, tables, rules.rotation)
  return {
    Winners: describeMove(table, winners, tables, rules),
    Losers: describeMove(table, losers, tables, rules),
  }
}

export function describeRefit(isDone: boolean, wasAskedFor: boolean): string {
  if (isDone) return 'Done, and this round’s seats have changed.'
  return `Done. ${wasAskedFor ? 'A table has begun this round, so the' : 'The'} seats change with the next round.`
}

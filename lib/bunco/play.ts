import type { HouseRules } from './rules'
import { type Rivals, type Seats, seatsAt, type Side, sidesOf, type Table, type TableResult } from './seating'

export const COUNTED_ROLLS = ['bunco', 'baby', 'wipe-out'] as const
export type CountedRoll = (typeof COUNTED_ROLLS)[number]

export const COUNT_OF_ROLL = { bunco: 'buncos', baby: 'babies', 'wipe-out': 'wipeOuts' } as const

/** The seat of seat 1's partner. It is 3 unless the table says otherwise. */
export type Pairing = 2 | 3 | 4

export type TableTap =
  | { kind: 'points'; side: Side; points: number }
  /** `nth` is which of her rolls of that kind the phone took it for: two phones that heard one shout give the same. */
  | { kind: 'roll'; result: CountedRoll; seat: number; nth?: number }
  /**
   * `replaces` is the result that was on the phone's screen, or null for none. One that was stored without it
   * replaces whatever came before.
   */
  | { kind: 'result'; winner: Side; replaces?: string | null }
  | { kind: 'pairing'; partner: Pairing }
  | { kind: 'undo'; of: string }
  /** Says that a roll which looked like another's twin was a roll of its own. */
  | { kind: 'confirm'; of: string }

/**
 * The phone makes the id, so that a retry can be told from a second tap. The hostess alone moves the traveler.
 * `seats` is who the phone had in the chairs, and is kept only if the hostess had changed them before the tap arrived.
 */
export type PlayEvent = { id: string; round: number; table: number; seats?: Seats } & Timing &
  (TableTap | { kind: 'traveler'; player: string | null })

/** In milliseconds, by the site's clock. A roll that was only remembered later has no `tappedAt`. */
export type Timing = { tappedAt?: number; arrivedAt?: number }

export type RollEvent = Extract<PlayEvent, { kind: 'roll' }>

/** One phone's word on who won, with the pairs that it meant. */
export type Report = TableResult & { id: string; partner: Pairing | null }

export type TableState = {
  teams: Rivals
  /** Null with no partners. */
  partner: Pairing | null
  points: number[]
  /** False for a table that reports only its result and its Buncos, whose points then mean nothing. */
  keepsTally: boolean
  winner: Side | null
  /** The results that stand. The first counts, and any other differs from it and is for the hostess to settle. */
  reports: Report[]
  /** The taps that stand, oldest first. */
  taps: PlayEvent[]
  /** Standing rolls that may be a second phone's report of an earlier one, and that nobody has answered for. */
  twins: RollEvent[]
}

export function pairedUp(table: Table, partner: Pairing): Table {
  const [first = null, ...others] = seatsAt(table)
  const [mate = null] = others.splice(partner - 2, 1)
  return [
    [first, mate],
    [others[0] ?? null, others[1] ?? null],
  ]
}

export function sideOfSeat(seat: number, partner: Pairing | null): Side {
  if (partner === null) return (seat - 1) as Side
  return seat === 1 || seat === partner ? 0 : 1
}

export function rivalsAt(table: Table, partner: Pairing | null): Rivals {
  return partner === null
    ? seatsAt(table).map((player) => (player === null ? [] : [player]))
    : pairedUp(table, partner)
}

export const USUAL_PAIRING = 3

export function wasMadeForOthers({ seats }: PlayEvent, table: Table | undefined): boolean {
  return seats !== undefined && (!table || seats.join() !== seatingKey(table))
}

/** A tap for a side that nobody is on means nothing. */
function fitsTable(event: PlayEvent, table: Table, partners: boolean): boolean {
  if (wasMadeForOthers(event, table)) return false
  const side = event.kind === 'result' ? event.winner : event.kind === 'points' ? event.side : null
  return side === null || sidesOf(rivalsAt(table, partners ? USUAL_PAIRING : null)).includes(side)
}

type ResultEvent = Extract<PlayEvent, { kind: 'result' }>

/** Those that no later one has replaced. Undoing a result brings back the one that it replaced. */
function standingResults(taps: PlayEvent[]): ResultEvent[] {
  return taps
    .filter((tap) => tap.kind === 'result')
    .filter(
      ({ id }, index, results) => !results.slice(index + 1).some(({ replaces = id }) => replaces === id),
    )
}

function pairingIn(taps: PlayEvent[]): Pairing {
  return taps.findLast((tap) => tap.kind === 'pairing')?.partner ?? USUAL_PAIRING
}

/** `pairings` has the pairs that each result meant, which a change of partners that arrives later cannot alter. */
function standingTaps(events: PlayEvent[]): { taps: PlayEvent[]; pairings: Map<string, Pairing> } {
  let taps: PlayEvent[] = []
  const pairings = new Map<string, Pairing>()
  const seen = new Set<string>()
  for (const event of events) {
    if (seen.has(event.id) || event.kind === 'traveler' || event.kind === 'confirm') continue
    seen.add(event.id)
    if (event.kind === 'result') {
      const pairing = pairings.get(event.replaces ?? '') ?? pairingIn(taps)
      pairings.set(event.id, pairing)
      const results = standingResults(taps)
      // A second phone's report of the same result adds nothing, and so that phone cannot take the first one's away.
      const isRepeat = results.some(
        ({ id, winner }) => winner === event.winner && pairings.get(id) === pairing,
      )
      if (isRepeat && !results.some(({ id }) => id === event.replaces)) continue
    }
    taps = event.kind === 'undo' ? taps.filter(({ id }) => id !== event.of) : [...taps, event]
  }
  return { taps, pairings }
}

/** A change of partners that arrives after the result says that other people won, so it is a report too. */
function reportsAmong(
  table: Table,
  taps: PlayEvent[],
  pairings: Map<string, Pairing>,
  hasPartners: boolean,
): Report[] {
  const latest = taps.findLast((tap) => tap.kind === 'pairing')
  const said = standingResults(taps).map(({ id, winner, replaces }) => ({
    id,
    winner,
    partner: (replaces === undefined ? latest?.partner : pairings.get(id)) ?? USUAL_PAIRING,
  }))
  const [first] = said
  if (first && latest && !said.some(({ partner }) => partner === latest.partner))
    said.push({ id: latest.id, winner: first.winner, partner: latest.partner })
  return said
    .map((report) => ({ ...report, partner: hasPartners ? report.partner : null }))
    .filter(
      (report, index, all) =>
        index ===
        all.findIndex(({ winner, partner }) => winner === report.winner && partner === report.partner),
    )
    .map((report) => ({ ...report, teams: rivalsAt(table, report.partner) }))
}

export function rollsAmong(taps: PlayEvent[]): RollEvent[] {
  return taps.filter((tap) => tap.kind === 'roll')
}

/** A phone that does not number its rolls asks before it sends a second Bunco, and not before a second baby. */
function twinsAmong(taps: PlayEvent[], events: PlayEvent[]): RollEvent[] {
  const seen = new Set<string>()
  return rollsAmong(taps).filter(({ id, result, seat, nth }) => {
    const shout = `${result} ${seat} ${nth ?? (result === 'bunco' ? 1 : id)}`
    const isRepeat = seen.has(shout)
    seen.add(shout)
    return isRepeat && !events.some((event) => event.kind === 'confirm' && event.of === id)
  })
}

/** The `nth` for a new roll, from the taps that this phone knows of. */
export function nextNth(taps: PlayEvent[], result: CountedRoll, seat: number): number {
  const hers = rollsAmong(taps).filter((roll) => roll.result === result && roll.seat === seat)
  return 1 + Math.max(0, ...hers.map(({ nth = 1 }) => nth))
}

/** One table's round, from its events in the order that they arrived. The phones and the server both run this. */
export function foldTable(
  table: Table,
  events: PlayEvent[],
  rules: Pick<HouseRules, 'buncoPoints' | 'babyPoints' | 'partners'>,
): TableState {
  const { taps, pairings } = standingTaps(events.filter((event) => fitsTable(event, table, rules.partners)))
  const reports = reportsAmong(table, taps, pairings, rules.partners)
  const partner = reports[0]?.partner ?? (rules.partners ? pairingIn(taps) : null)
  const teams = rivalsAt(table, partner)
  const points = teams.map(() => 0)
  for (const tap of taps) {
    if (tap.kind === 'points') points[tap.side] = (points[tap.side] ?? 0) + tap.points
    if (tap.kind !== 'roll') continue
    const side = sideOfSeat(tap.seat, partner)
    points[side] =
      tap.result === 'wipe-out'
        ? 0
        : (points[side] ?? 0) + (tap.result === 'bunco' ? rules.buncoPoints : rules.babyPoints)
  }
  return {
    teams,
    partner,
    points,
    taps,
    twins: twinsAmong(taps, events),
    keepsTally: taps.some(({ kind }) => kind === 'points'),
    reports,
    winner: reports[0]?.winner ?? null,
  }
}

export function foldRound(
  tables: Table[],
  events: PlayEvent[],
  rules: Pick<HouseRules, 'buncoPoints' | 'babyPoints' | 'partners'>,
): TableState[] {
  const byTable = tables.map((): PlayEvent[] => [])
  for (const event of events) byTable[event.table - 1]?.push(event)
  return tables.map((table, index) => foldTable(table, byTable[index] ?? [], rules))
}

/** More than one where they are level. */
export function leadersAt({ teams, points }: Pick<TableState, 'teams' | 'points'>): Side[] {
  return sidesOf(teams).filter((side) => points[side] === Math.max(...points))
}

export function bellHasRung([head]: TableState[], { bellPoints }: Pick<HouseRules, 'bellPoints'>): boolean {
  return head !== undefined && (head.winner !== null || Math.max(...head.points) >= bellPoints)
}

/** Null until every table has reported. */
export function resultsOf(tables: TableState[]): TableResult[] | null {
  const results = tables.flatMap(({ teams, winner }) => (winner === null ? [] : { teams, winner }))
  return results.length === tables.length ? results : null
}

export function gameIsOver(
  { round, rounds }: { round: number; rounds: number },
  tables: TableState[],
): boolean {
  return round >= rounds && resultsOf(tables) !== null
}

/** How long after a round is seated the result before it can still be taken back: too short to have moved and played. */
export const TAKE_BACK_MS = 40_000

/** Taps name seats, so they carry this to show who was in them. */
export function seatingKey(table: Table): string {
  return seatsAt(table)
    .map((player) => player ?? '')
    .join()
}

export function seatsOfKey(key: string): Seats {
  return key.split(',').map((player) => player || null)
}

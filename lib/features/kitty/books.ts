import { createHash } from 'node:crypto'
import type { Transaction } from '@/lib/base/db/client'
import { groupsOf } from '@/lib/base/lists'
import { formatDate } from '@/lib/base/text/dates'
import { byName, type Person } from '@/lib/base/text/names'
import {
  type Amount,
  DEBT_KINDS,
  type DebtKind,
  type Line,
  linesFor,
  outstanding,
  payoutsDue,
} from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { buyInsOf, settlementOf } from '@/lib/core/records/night-results'
import { readSeasonResult, type SeasonResult } from '@/lib/core/records/season-result'
import { reviewClosing } from '@/lib/features/prizes/review'
import { nightFields } from '@/lib/web/hidden-fields'
import { amountsIn, type Entry, latestEntryOf, LET_OFF, readEntries } from './entries'
import type { Settling } from './schema'

export type NamedLine = Line & {
  name: string
  isAway: boolean
  /** A buy-in that can be taken now, but is not owed until its night. */
  isEarly: boolean
  /** The hostess keeps the pot, and is not only paid back for gifts. */
  isForFood?: boolean
  /** This player's part of a collection was written off, and not everyone's. */
  isLetOff?: boolean
}

/** One night's money, one season's prizes, or a collection. `remainder` is what it leaves in the kitty once all is settled. */
export type Book = {
  title: string
  date: string
  currency: string
  /** The form fields that name it. */
  fields: { groupId: string; nightId?: string; seasonId?: string; collectionId?: string }
  hostessId?: string
  /** Who takes a collection's money, whoever the treasurer is. */
  collectorId?: string
  /** Why nothing can be settled just now. */
  onHold?: string
  remainder: number
  lines: NamedLine[]
  entries: Entry[]
}

type LineFacts = { away?: string[]; isAhead?(player: string | null): boolean; isForFood?: boolean }

export function bookOf(
  about: Omit<Book, 'remainder' | 'lines'>,
  due: Amount[],
  people: Person[],
  { away = [], isAhead = () => false, isForFood = false }: LineFacts = {},
): Book {
  const lines = linesFor(due, amountsIn(about.entries, 'cash'), amountsIn(about.entries, 'write-offs'))
  const nameOf = (player: string | null): string =>
    people.find(({ id }) => id === player)?.name ??
    about.entries.find(({ playerId }) => playerId === player)?.name ??
    'The hostess'
  return {
    ...about,
    entries: isForFood ? about.entries.map((entry) => ({ ...entry, isForFood })) : about.entries,
    remainder: sumOf(lines, (line) => line.due - line.writtenOff),
    lines: lines
      .map((line) => ({
        ...line,
        isForFood,
        isLetOff: line.writtenOff !== 0 && latestEntryOf(about.entries, line, true)?.note === LET_OFF,
        name: nameOf(line.player),
        isAway: away.some((player) => player === line.player),
        isEarly: isAhead(line.player) && outstanding(line) > 0,
      }))
      .sort(byName),
  }
}

/** Nothing is due for a cancelled night, so whatever was paid is owed back. No prize is due to whoever leads halfway. */
export function nightBook(night: NightRecord, allEntries: Entry[], today: string): Book {
  // What was spent on the night is listed with the kitty or the collection that paid for it.
  const entries = allEntries.filter(({ kind }) => kind !== 'other')
  const isDecided =
    night.status === 'closed' ||
    night.reopened ||
    entries.some(({ kind }) => kind !== 'buy-in') ||
    (night.scoringStarted && reviewClosing(night).unfinished.length === 0)
  const due =
    night.status === 'cancelled'
      ? []
      : [
          ...buyInsOf(night),
          ...(isDecided ? payoutsDue(settlementOf(night), night.hosts[0]?.id ?? null) : []),
        ]
  const people = [
    ...night.hosts,
    ...[...night.attendees, ...night.absent].flatMap(({ player, forPlayer }) => [
      player,
      forPlayer ?? player,
    ]),
  ]
  const about = {
    title: formatDate(night.date, 'short'),
    date: night.date,
    currency: night.currency,
    fields: nightFields(night),
    hostessId: night.hosts[0]?.id,
    entries,
  }
  return bookOf(about, due, people, {
    away: night.absent.map(({ player }) => player.id),
    isAhead: () => night.date > today && !night.scoringStarted,
    isForFood: night.prizePlan.hostessKeepsPot,
  })
}

function whyOnHold({ season, played }: SeasonResult, entries: Entry[]): string | undefined {
  if (!season.plannedEnd)
    return entries.length > 0 ? 'What was handed over stands until the season is finished again.' : undefined
  const corrected = played.find(({ status }) => status !== 'closed')
  return (
    corrected &&
    `${formatDate(corrected.date, 'short')} is being corrected. The season’s prizes wait until it is closed again.`
  )
}

/** Season prizes fall due when the season is finished. While its result could change, what was paid stands and no more is due. */
export function seasonBook(
  { id: groupId, currency }: GroupRecord,
  result: SeasonResult,
  entries: Entry[],
): Book {
  const { season, members, settlement } = result
  const onHold = season.prizePlan?.prizes.length ? whyOnHold(result, entries) : undefined
  const due = season.plannedEnd && !onHold ? payoutsDue(settlement, null) : amountsIn(entries, 'cash')
  return bookOf(
    {
      title: `${season.name} season prizes`,
      date: season.to,
      currency,
      fields: { groupId, seasonId: season.id },
      onHold,
      entries,
    },
    due,
    members.map(({ player, name }) => ({ id: player, name })),
  )
}

export function unsettled({ lines }: Pick<Book, 'lines'>): NamedLine[] {
  return lines.filter((line) => outstanding(line) !== 0)
}

export function isPaidUp(line: Line): boolean {
  return line.paid === line.due
}

/** What is owed either way by now. */
export function debtsIn(book: Book): NamedLine[] {
  return unsettled(book).filter(({ isEarly }) => !isEarly)
}

/** Sent with a form, so that what is recorded is exactly what the page showed. */
export function fingerprintOf(lines: Line[]): string {
  return createHash('sha256')
    .update(JSON.stringify(lines.map((line) => [line.kind, line.player, outstanding(line)])))
    .digest('base64url')
}

const KINDS_SETTLED: Record<Settling['what'], readonly DebtKind[]> = {
  'at-the-door': ['buy-in'],
  'buy-ins': ['buy-in'],
  payouts: ['prize', 'gift-cost'],
  everything: DEBT_KINDS,
}

/** At the door it is only what those who are here still owe: never a refund, or the debt of someone at home. */
export function linesSettled(
  { lines }: Book,
  what: Settling['what'],
  playerId: string | null = null,
): NamedLine[] {
  return lines.filter(
    (line) =>
      KINDS_SETTLED[what].includes(line.kind) &&
      (playerId === null || line.player === playerId) &&
      (what !== 'everything' || !line.isEarly) &&
      (what !== 'at-the-door' || (outstanding(line) > 0 && !line.isAway)),
  )
}

/** The same lines, for each person in turn. */
export function linesByPlayer(
  book: Book,
  what: Settling['what'],
): { playerId: string; name: string; lines: NamedLine[] }[] {
  return groupsOf(linesSettled(book, what), ({ player }) => player).flatMap((lines) => {
    const [{ player, name }] = lines
    return player === null ? [] : { playerId: player, name, lines }
  })
}

export function settlingAll(book: Book, what: Settling['what'], playerId: string | null = null): Settling {
  return {
    what,
    playerId,
    writeOff: false,
    undo: false,
    seen: fingerprintOf(linesSettled(book, what, playerId)),
  }
}

export async function readNightBook(
  client: Transaction,
  group: GroupRecord,
  night: NightRecord,
): Promise<Book> {
  return nightBook(night, await readEntries(client, group, { nightId: night.id }), group.today)
}

export async function readSeasonBook(
  client: Transaction,
  group: GroupRecord,
  seasonId: string,
): Promise<Book> {
  const result = await readSeasonResult(client, group, seasonId)
  return seasonBook(group, result, await readEntries(client, group, { seasonId }))
}

import { createHash } from 'node:crypto'
import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import type { Payment, Prisma } from '@/lib/base/generated/client'
import { mapInTurns, readInPages } from '@/lib/base/runtime/turns'
import { formatDate, todayIn } from '@/lib/base/text/dates'
import { byName, type Person } from '@/lib/base/text/names'
import { type Amount, type DebtKind, type Line, linesFor, outstanding, payoutsDue } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { buyInsOf, settlementOf } from '@/lib/core/records/night-results'
import type { SeasonResult } from '@/lib/core/records/season-result'
import { reviewClosing } from '@/lib/features/prizes/review'
import { nightFields } from '@/lib/web/hidden-fields'
import { KINDS_SETTLED, type Settling } from './schema'

export type Entry = Pick<
  Payment,
  | 'id'
  | 'kind'
  | 'amount'
  | 'note'
  | 'recordedBy'
  | 'recordedAt'
  | 'nightId'
  | 'seasonId'
  | 'collectionId'
  | 'playerId'
  | 'reversesId'
  | 'isWriteOff'
  | 'claimedToId'
  | 'holderId'
> & {
  /** The day of the night that it is for. */
  nightDate: string | undefined
  isForFood?: boolean
  name: string | undefined
  undone: boolean
  /** The day that it changed hands, in the group's calendar. */
  date: string
}

/**
 * `isEarly` is a buy-in that can be taken now, but is not owed until its night.
 * With `isForFood` the hostess keeps the pot, and is not only paid back for gifts.
 * With `isLetOff` her part of a collection was written off for her alone.
 */
export type NamedLine = Line & {
  name: string
  isAway: boolean
  isEarly: boolean
  isForFood?: boolean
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

const ENTRIES_AT_ONCE = 500

/** Newest first. */
export async function readEntries(
  client: Transaction,
  group: GroupRecord,
  where: Pick<
    Prisma.PaymentWhereInput,
    'OR' | 'kind' | 'nightId' | 'seasonId' | 'collectionId' | 'playerId'
  > = {},
): Promise<Entry[]> {
  const rows = await readInPages<
    Payment & { player: Pick<Person, 'name'> | null; night: { date: Date } | null }
  >(ENTRIES_AT_ONCE, (after) =>
    client.payment.findMany({
      where: { ...where, groupId: group.id, id: after && { gt: after.id } },
      include: { player: { select: { name: true } }, night: { select: { date: true } } },
      orderBy: { id: 'asc' },
      take: ENTRIES_AT_ONCE,
    }),
  )
  rows.reverse().sort((one, other) => other.recordedAt.getTime() - one.recordedAt.getTime())
  const undone = new Set(rows.map(({ reversesId }) => reversesId))
  return mapInTurns(rows, ({ player, night, paidOn, ...entry }) => ({
    ...entry,
    nightDate: night ? fromDateColumn(night.date) : undefined,
    name: player?.name,
    undone: undone.has(entry.id),
    date: paidOn ? fromDateColumn(paidOn) : todayIn(group.timeZone, entry.recordedAt),
  }))
}

export function amountsIn(entries: Entry[], which: 'cash' | 'write-offs'): Amount[] {
  return entries
    .filter(({ isWriteOff }) => isWriteOff === (which === 'write-offs'))
    .map(({ kind, playerId, amount }) => ({ kind: kind as DebtKind, player: playerId, amount }))
}

/** The note on a write-off that lets one person off a collection. Finishing one and asking again leaves these alone. */
export const LET_OFF = 'Let off'

export function canBeUndone({ undone, reversesId }: Pick<Entry, 'undone' | 'reversesId'>): boolean {
  return !undone && !reversesId
}

/** A line's latest payment or write-off that has not been undone. */
export function latestEntryOf(
  entries: Entry[],
  { kind, player }: Line,
  isWriteOff: boolean,
): Entry | undefined {
  return entries.find(
    (entry) =>
      entry.kind === kind &&
      entry.playerId === player &&
      entry.isWriteOff === isWriteOff &&
      canBeUndone(entry),
  )
}

export function bookOf(
  about: Omit<Book, 'remainder' | 'lines'>,
  due: Amount[],
  people: Person[],
  {
    away = [],
    isAhead = () => false,
    isForFood = false,
  }: { away?: string[]; isAhead?(player: string | null): boolean; isForFood?: boolean } = {},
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
export function nightBook(night: NightRecord, named: Entry[], today: string): Book {
  // What was spent on it is in the book that it came out of.
  const entries = named.filter(({ kind }) => kind !== 'other')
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
  return bookOf(
    {
      title: formatDate(night.date, 'short'),
      date: night.date,
      currency: night.currency,
      fields: nightFields(night),
      hostessId: night.hosts[0]?.id,
      entries,
    },
    due,
    people,
    {
      away: night.absent.map(({ player }) => player.id),
      isAhead: () => night.date > today && !night.scoringStarted,
      isForFood: night.prizePlan.hostessKeepsPot,
    },
  )
}

function holdOn({ season, played }: SeasonResult, entries: Entry[]): string | undefined {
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
  const onHold = season.prizePlan?.prizes.length ? holdOn(result, entries) : undefined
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

/** Sent with a form, so that what is recorded is exactly what she saw. */
export function fingerprintOf(lines: Line[]): string {
  return createHash('sha256')
    .update(JSON.stringify(lines.map((line) => [line.kind, line.player, outstanding(line)])))
    .digest('base64url')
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

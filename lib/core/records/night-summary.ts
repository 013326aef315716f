import { nowMs } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import type { NightKind, NightStatus, Prisma } from '@/lib/base/generated/client'
import { byName, type Person } from '@/lib/base/text/names'
import { addDays, instantOf } from '@/lib/bunco/dates'
import type { GroupRecord } from './group'
import { traitsOf } from './night-kinds'

export type Host = Person & { phone: string | null; byPhone: boolean; lead: boolean; retired: boolean }

export type NightSummary = {
  id: string
  groupId: string
  date: string
  time: string
  theme: string
  /** Empty until the hostess has chosen one. */
  cover: string
  /** A planned night is open from its date on. A party never opens, and is closed once its day is past. */
  status: NightStatus
  /** It is off until it is given a new date. */
  postponed: boolean
  counts: boolean
  kind: NightKind
  isTurn: boolean
  /** The hostess first, then co-hostesses. */
  hosts: Host[]
}

export const SUMMARY_FIELDS = {
  id: true,
  date: true,
  time: true,
  theme: true,
  cover: true,
  status: true,
  postponed: true,
  counts: true,
  kind: true,
  isTurn: true,
  hosts: {
    select: {
      lead: true,
      player: { select: { id: true, name: true, phone: true, byPhone: true, retiredAt: true } },
    },
  },
} as const satisfies Prisma.NightSelect

export function statusOn(
  today: string,
  { date, status, kind }: Pick<NightSummary, 'date' | 'status' | 'kind'>,
): NightStatus {
  if (!traitsOf({ kind }).hasGame && status === 'planned') return date < today ? 'closed' : status
  return status === 'planned' && date <= today ? 'open' : status
}

export function hostessFirst(one: Host, other: Host): number {
  return Number(other.lead) - Number(one.lead) || byName(one, other)
}

export function toNightSummary(
  row: Prisma.NightGetPayload<{ select: typeof SUMMARY_FIELDS }>,
  group: GroupRecord,
): NightSummary {
  const date = fromDateColumn(row.date)
  return {
    id: row.id,
    groupId: group.id,
    date,
    time: row.time,
    theme: row.theme,
    cover: row.cover,
    status: statusOn(group.today, { ...row, date }),
    postponed: row.postponed,
    counts: row.counts,
    kind: row.kind,
    isTurn: row.isTurn,
    hosts: row.hosts
      .map(({ lead, player: { retiredAt, ...player } }) => ({ ...player, lead, retired: retiredAt !== null }))
      .sort(hostessFirst),
  }
}

/** Earliest first. */
export async function readSummaries(
  client: Transaction,
  group: GroupRecord,
  where: Prisma.NightWhereInput,
): Promise<NightSummary[]> {
  const rows = await client.night.findMany({
    where: { ...where, groupId: group.id },
    select: SUMMARY_FIELDS,
    orderBy: [{ date: 'asc' }, { time: 'asc' }],
  })
  return rows.map((row) => toNightSummary(row, group))
}

const NOT_CANCELLED = { status: { not: 'cancelled' } } as const

/** Every night that has not been cancelled. */
export function readCalendar(client: Transaction, group: GroupRecord): Promise<NightSummary[]> {
  return readSummaries(client, group, NOT_CANCELLED)
}

/** The calendar's days alone. */
export async function readNightDates(client: Transaction, groupId: string): Promise<string[]> {
  const rows = await client.night.findMany({
    where: { ...NOT_CANCELLED, groupId },
    select: { date: true },
    orderBy: { date: 'asc' },
  })
  return rows.map(({ date }) => fromDateColumn(date))
}

export function needsHostess({ kind, hosts: [hostess] }: NightSummary): boolean {
  return traitsOf({ kind }).hasHostess && (!hostess || hostess.retired)
}

export function isTurnAtHosting({ kind, isTurn }: NightSummary): boolean {
  return isTurn && traitsOf({ kind }).hasHostess
}

export function isAhead(night: Pick<NightSummary, 'date' | 'status'>, today: string): boolean {
  return night.date >= today && isUnfinished(night)
}

/** As its hostess or a co-hostess. */
export function isHost({ hosts }: NightSummary, playerId: string | null | undefined): boolean {
  return hosts.some(({ id }) => id === playerId)
}

/** The one whose night it is, and not a co-hostess. */
export function isHostess(
  { hosts: [hostess] }: Pick<NightSummary, 'hosts'>,
  playerId: string | null | undefined,
): boolean {
  return hostess !== undefined && hostess.id === playerId
}

/** False for an organizer who does not play. */
export function playsWithoutHosting(night: NightSummary, player: Person | null): boolean {
  return player !== null && !isHost(night, player.id)
}

export function coHostessesOf({ hosts }: NightSummary): string[] {
  return hosts.flatMap(({ id, lead, retired }) => (lead || retired ? [] : id))
}

export function hasHostessToSwap(night: NightSummary): boolean {
  return !traitsOf(night).hasSignUp && night.hosts.length > 0 && !needsHostess(night)
}

export function canSwap(one: NightSummary, other: NightSummary, today: string): boolean {
  return (
    [one, other].every((night) => isAhead(night, today) && hasHostessToSwap(night)) &&
    one.hosts[0]?.id !== other.hosts[0]?.id
  )
}

export const ANY_STATUS: NightStatus[] = ['planned', 'open', 'closed', 'cancelled']

/** While a night is one of these, its list of players and its rules can be changed. */
export const UNFINISHED: NightStatus[] = ['planned', 'open']

export function isUnfinished({ status }: Pick<NightSummary, 'status'>): boolean {
  return UNFINISHED.includes(status)
}

/** A night lasts until noon the next day. */
export function isOver({ date }: Pick<NightSummary, 'date'>, { timeZone }: GroupRecord): boolean {
  return nowMs() >= instantOf({ date: addDays(date, 1), time: '12:00' }, timeZone)
}

export function isForCorrection(night: { date: string; reopened: boolean }, group: GroupRecord): boolean {
  return night.reopened && isOver(night, group)
}

import { nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import type { Told } from '@/lib/base/generated/client'
import { addDays, instantOf } from '@/lib/bunco/dates'
import type { GroupRecord } from '@/lib/core/records/group'
import { membersAt, type NightRecord, hasSaidNo, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { readNights } from '@/lib/core/records/read-nights'
import {
  differencesIn,
  factsFor,
  isForTheChat,
  knownFrom,
  storedFacts,
  whereAgreeing,
  type Difference,
  type Facts,
  type Others,
} from './facts'

/** One person and one night: what she knows, what is true, and how they differ. */
export type Knowledge = {
  night: NightRecord
  playerId: string
  row: Told | undefined
  told: Facts
  truth: Facts
  differences: Difference[]
}

export type ToldKey = Pick<Told, 'groupId' | 'nightId' | 'playerId'>

export function toldKey({ groupId, id }: NightRecord, playerId: string): ToldKey {
  return { groupId, nightId: id, playerId }
}

/** With `at`, a message has just told her, which settles any doubt about an earlier one. */
export async function writeTold(
  client: Transaction,
  key: ToldKey,
  { at, ...rest }: { facts: Partial<Facts> } & Partial<Pick<Told, 'at' | 'askedFor' | 'askedAt' | 'askedBy'>>,
): Promise<void> {
  const data = { ...rest, ...(at && { at, maybe: {} }) }
  await client.told.upsert({
    where: { groupId_nightId_playerId: key },
    create: { ...key, ...data },
    update: data,
  })
}

async function readOthers(
  client: Transaction,
  { groupId, id: nightId, kind, requests }: NightRecord,
): Promise<Others> {
  const open = { groupId, nightId, askedAt: { not: null }, request: { attendee: null } }
  const asks = requests.length > 0 ? await client.subAsk.findMany({ where: open }) : []
  const tickets = traitsOf({ kind }).hasSignUp
    ? await client.ticket.findMany({ where: { groupId, nightId } })
    : []
  return {
    askedIds: new Set(asks.map(({ playerId }) => playerId)),
    ticketIds: new Set(tickets.flatMap(({ playerId, waiting }) => (waiting ? [] : playerId))),
    waitingIds: new Set(tickets.flatMap(({ playerId, waiting }) => (waiting ? playerId : []))),
  }
}

/** Whoever has answered, or has a place or a sub, knows of the night. So does a hostess who has a sub coming. */
function knowersOf(night: NightRecord, { ticketIds, waitingIds }: Others): string[] {
  const hasSubs = night.attendees.some(({ role }) => role === 'sub')
  return [
    ...night.attendees.flatMap(({ player, answered }) => (answered ? player.id : [])),
    ...membersAt(night).flatMap((member) =>
      hasSaidNo(night, member) || subFor(night, member.id) ? member.id : [],
    ),
    ...(hasSubs ? night.hosts.map(({ id }) => id) : []),
    ...ticketIds,
    ...waitingIds,
  ]
}

/** From the first message that she is sent in the last two days, or else from the morning before. */
function isLate({ date }: NightRecord, { timeZone }: GroupRecord, row: Told | undefined): boolean {
  const at = (days: number, time: string): number => instantOf({ date: addDays(date, days), time }, timeZone)
  return nowMs() >= at(-1, '10:00') || (row?.at?.getTime() ?? 0) >= at(-2, '00:00')
}

/** When the night begins, by the true time and by the one that she was told. */
export function startsOf(
  { night, told }: Pick<Knowledge, 'night' | 'told'>,
  { timeZone }: GroupRecord,
): number[] {
  return [night, ...(told.date ? [told] : [])].map((when) => instantOf(when, timeZone))
}

export function stillMatters(known: Pick<Knowledge, 'night' | 'told'>, group: GroupRecord): boolean {
  return !known.night.scoringStarted && Math.max(...startsOf(known, group)) > nowMs()
}

/** For everyone who knows of the night. Whoever is named is included whether she does or not. */
export async function readKnowledge(
  client: Transaction,
  group: GroupRecord,
  night: NightRecord,
  { only, also = [] }: { only?: string; also?: string[] } = {},
): Promise<Knowledge[]> {
  const where = { groupId: group.id, nightId: night.id, playerId: only }
  const rows = new Map((await client.told.findMany({ where })).map((row) => [row.playerId, row]))
  const others = await readOthers(client, night)
  const memberIds = new Set(membersAt(night).map(({ id }) => id))
  const isStillAMember = (id: string): boolean => memberIds.has(id)
  const playerIds = new Set(only ? [only] : [...rows.keys(), ...knowersOf(night, others), ...also])

  return [...playerIds].map((playerId) => {
    const [row, truth] = [rows.get(playerId), factsFor(night, playerId, others)]
    const certain = knownFrom(row && storedFacts.parse(row.facts), truth)
    // A message that may have reached her has to be corrected as if it had.
    const known = whereAgreeing(certain, truth, storedFacts.parse(row?.maybe ?? {}))
    // That someone who was away has left the group changes nothing for the hostess.
    const told = {
      ...known,
      away: known.away.filter(isStillAMember),
      members: known.members.filter((id) => isStillAMember(id) || !known.away.includes(id)),
    }
    const differences = stillMatters({ night, told }, group)
      ? differencesIn(told, truth, isLate(night, group, row))
      : []
    return { night, playerId, row, told, truth, differences }
  })
}

export async function hasNewsOfPlan(group: GroupRecord, nightId: string): Promise<boolean> {
  const [night] = await readNights(db(), group, { ids: [nightId] }, { withPlay: false })
  return night !== undefined && (await readKnowledge(db(), group, night)).some(isForTheChat)
}

const isInDoubt = ({ row }: Knowledge): boolean => Object.keys(row?.maybe ?? {}).length > 0

/** Writes down what people are only taken to know, so that it is still there to compare with after a change. */
export async function keepKnowledge(
  client: Transaction,
  group: GroupRecord,
  night: NightRecord,
  also?: string[],
): Promise<Knowledge[]> {
  const all = await readKnowledge(client, group, night, { also })
  for (const { playerId, row, told } of all.filter((each) => stillMatters(each, group) && !isInDoubt(each))) {
    const key = toldKey(night, playerId)
    const stored = row && storedFacts.parse(row.facts)
    if (!row) await client.told.createMany({ data: { ...key, facts: told }, skipDuplicates: true })
    // The condition keeps this from undoing a message that has just been sent.
    else if (JSON.stringify(stored) !== JSON.stringify(storedFacts.parse(told)))
      await client.told.updateMany({
        where: { ...key, facts: { equals: row.facts ?? {} } },
        data: { facts: told },
      })
  }
  return all
}

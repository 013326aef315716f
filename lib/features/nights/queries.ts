import { db } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { addDays } from '@/lib/bunco/dates'
import { USUAL_TIME } from '@/lib/bunco/presets'
import type { Access } from '@/lib/core/access/access'
import { mayBeDeleted } from '@/lib/core/changes/delete-nights'
import type { NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { type NightSummary, readSummaries } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { holdsTotals } from '@/lib/core/records/season-totals'

/** Members and organizers see every night; a sub, those where she plays or hosts. */
function visibleTo(
  { playerId, onlyNights }: Access,
  wholeGroup: Access<'see-group'> | null,
): Prisma.NightWhereInput {
  if (wholeGroup) return {}
  if (onlyNights) return { id: { in: onlyNights } }
  const hers = { playerId: playerId ?? '' }
  return { OR: [{ attendees: { some: { ...hers, playing: true } } }, { hosts: { some: hers } }] }
}

/** Earliest first. */
export function listNights(
  access: Access<'enter-group' | 'see-group'>,
  wholeGroup: Access<'see-group'> | null,
): Promise<NightSummary[]> {
  return readSummaries(db(), access.group, visibleTo(access, wholeGroup))
}

export type NightsInView = {
  open: NightRecord[]
  next?: NightRecord
  last?: NightRecord
  all: NightSummary[]
}

const OPEN_NIGHTS_SHOWN = 3

/** What the home page is about: the open nights, latest first, the next one and the last closed one. */
export async function nightsInView(
  access: Access<'enter-group'>,
  wholeGroup: Access<'see-group'> | null,
): Promise<NightsInView> {
  const all = await listNights(access, wholeGroup)
  const wanted = [
    ...all.filter(({ status }) => status === 'open').slice(-OPEN_NIGHTS_SHOWN),
    all.find(({ status }) => status === 'planned'),
    all.findLast((night) => night.status === 'closed' && traitsOf(night).hasGame),
  ]
  const nights = await readNights(db(), access.group, {
    ids: wanted.flatMap((night) => night?.id ?? []),
  })
  return {
    all,
    open: nights.filter(({ status }) => status === 'open').reverse(),
    next: nights.find(({ status }) => status === 'planned'),
    last: nights.find((night) => night.status === 'closed' && !holdsTotals(night)),
  }
}

/** The open nights, the latest first, and then the next one. */
export function openAndNext({ open, next }: NightsInView): NightRecord[] {
  return next ? [...open, next] : open
}

/** A message about another night waits for tonight's game, and so does any once the game has begun. */
export function waitsForTheGame(about: NightRecord, tonight: NightRecord[]): boolean {
  return tonight.some(({ id, scoringStarted }) => scoringStarted || id !== about.id)
}

/** That evening and the day after, people come for the winners. */
export function isJustOver({ date }: NightRecord, today: string): boolean {
  return date >= addDays(today, -1)
}

const NEWS_DAYS = 21

/** Otherwise a night would only vanish from the home page, and a member might go all the same. */
export function calledOffSoon(nights: NightSummary[], today: string): NightSummary[] {
  return nights.filter(
    ({ status, date }) => status === 'cancelled' && date >= today && date <= addDays(today, NEWS_DAYS),
  )
}

/** The latest night's time, or seven o'clock for a first one. */
export async function usualTime({ groupId }: Access<'manage-group'>): Promise<string> {
  const latest = await db().night.findFirst({
    where: { groupId },
    orderBy: { date: 'desc' },
    select: { time: true },
  })
  return latest?.time ?? USUAL_TIME
}

export function mayDelete({ groupId }: Access<'manage-group'>, { id }: NightSummary): Promise<boolean> {
  return mayBeDeleted(db(), { groupId, id })
}

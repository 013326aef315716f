import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { datesOf, mondayOf, type Pattern } from '@/lib/bunco/dates'
import { type Access, reachingNight } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockNight } from '@/lib/core/changes/change-night'
import { deleteIfUnused } from '@/lib/core/changes/delete-nights'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { inHours, post } from '@/lib/core/outbox/outbox'
import type { NightRecord } from '@/lib/core/records/night'
import { type NightSummary, readCalendar, readNightDates } from '@/lib/core/records/night-summary'
import { patternFormValues } from './form-values'
import { isWeekly } from './pattern'
import { clubOf, storePlan } from './plan'
import { readPattern } from './queries'

/** The latest plan, and its nights that are still to come on the days that it gave them. */
export type Plan = { pattern: Pattern; nights: NightSummary[] }

async function readPlan(client: Transaction, { group }: Access<'manage-group'>): Promise<Plan | null> {
  const pattern = await readPattern(client, group.id)
  const dates = pattern ? datesOf(pattern) : []
  const nights = (await readCalendar(client, group)).filter(
    ({ date, status }) => status === 'planned' && dates.includes(date),
  )
  return pattern && nights.length > 0 ? { pattern, nights } : null
}

export function findPlan(access: Access<'manage-group'>): Promise<Plan | null> {
  return readPlan(db(), access)
}

async function lockPlannedNights(tx: Transaction, access: Access<'manage-group'>): Promise<NightRecord[]> {
  const plan = await readPlan(tx, access)
  if (!plan) throw new Refusal('That plan has no nights left to change.')
  const nights: NightRecord[] = []
  for (const { id } of plan.nights) nights.push(await lockNight(tx, reachingNight(access, id)))
  return nights
}

/** Answers with the dates of those that had to stay. */
async function deleteUnused(
  tx: Transaction,
  access: Access<'manage-group'>,
  nights: NightRecord[],
): Promise<string[]> {
  const kept: string[] = []
  for (const night of nights) if (!(await deleteIfUnused(tx, access, night))) kept.push(night.date)
  return kept
}

/** Answers with the dates of the nights that stay, because something is recorded on them. */
export function undoPlan(access: Access<'manage-group'>): Promise<string[]> {
  return changeGroup(access, async (tx) => {
    const nights = await lockPlannedNights(tx, access)
    access.ask?.({
      title: 'Undo the whole plan?',
      consequences: [
        'Its coming nights are deleted. Any with answers, money or a sent invitation will stay.',
      ],
      yes: 'Yes, undo it',
    })
    return deleteUnused(tx, access, nights)
  })
}

const NO_NIGHTS = 'That gives no nights. Check the months.'

const monthIn = (date: string): string => date.slice(0, 7)

/**
 * Each night moves within its month, or its week, with its hostess and answers. Everyone is told once, and not once for each.
 * Answers with the id of the night that the news is filed under.
 */
export function changePlan(access: Access<'manage-group'>, pattern: Pattern): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId, today }) => {
    const nights = await lockPlannedNights(tx, access)
    const before = await readPattern(tx, groupId)
    if (before) mergeWithStored(patternFormValues(before))
    const others = (await readNightDates(tx, groupId)).filter(
      (date) => !nights.some((night) => night.date === date),
    )
    const dates = datesOf(pattern).filter((date) => date >= today && !others.includes(date))
    if (dates.length === 0) throw new Refusal(NO_NIGHTS)

    const periodOf = isWeekly(pattern) || (before && isWeekly(before)) ? mondayOf : monthIn
    const leftOver = new Set(nights)
    const added: string[] = []
    for (const date of dates) {
      const night = nights.find((each) => periodOf(each.date) === periodOf(date))
      if (!night) {
        // A month whose night was played, moved by hand or added singly has one already.
        if (!others.some((other) => periodOf(other) === periodOf(date))) added.push(date)
        continue
      }
      leftOver.delete(night)
      await reviseNight(
        tx,
        reachingNight(access, night.id),
        night,
        { date, time: pattern.time, ...(night.counts && clubOf(pattern)) },
        { quietly: true },
      )
    }
    await deleteUnused(tx, access, [...leftOver])
    await storePlan(tx, access, pattern, { dates, added })

    const members = await tx.player.findMany({ where: { groupId, role: 'member', retiredAt: null } })
    const standIns = nights.flatMap(({ attendees }) => attendees.map(({ player }) => player))
    const told = new Set([...members, ...standIns].map(({ id }) => id).filter((id) => id !== access.playerId))
    // Changing the plan again may change its last night, and she is still to be told only once.
    await tx.notice.deleteMany({ where: { groupId, kind: 'replanned', doneAt: null } })
    const last = (await readCalendar(tx, access.group)).findLast(({ status }) => status === 'planned')
    if (!last) throw new Refusal(NO_NIGHTS)
    await post(
      tx,
      [...told].map((playerId) => ({ kind: 'replanned', nightId: last.id, playerId })),
      { groupId, expiresAt: inHours(7 * 24) },
    )
    return last.id
  })
}

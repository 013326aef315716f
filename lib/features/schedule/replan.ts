import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import { datesOf, type Pattern } from '@/lib/bunco/dates'
import { type Access, reachingNight } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockNight } from '@/lib/core/changes/change-night'
import { deleteIfUnused } from '@/lib/core/changes/delete-nights'
import { type NightChanges, reviseNight } from '@/lib/core/changes/revise-night'
import type { NightRecord } from '@/lib/core/records/night'
import {
  type NightSummary,
  readCalendar,
  readNightDates,
  readSummaries,
} from '@/lib/core/records/night-summary'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { patternFormValues } from './form-values'
import { isClub, replacesDate } from './pattern'
import { storePlan, venueOf } from './plan'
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

async function lockPlan(
  tx: Transaction,
  access: Access<'manage-group'>,
): Promise<{ pattern: Pattern; nights: NightRecord[] }> {
  const plan = await readPlan(tx, access)
  if (!plan) throw new Refusal('gone', 'That plan has no nights left to change.')

  const nights: NightRecord[] = []
  for (const { id } of plan.nights) nights.push(await lockNight(tx, reachingNight(access, id)))
  return { pattern: plan.pattern, nights }
}

/** Answers with the dates of the nights that stay, because something is recorded on them. */
export function undoPlan(access: Access<'manage-group'>): Promise<string[]> {
  return changeGroup(access, async (tx) => {
    const { nights } = await lockPlan(tx, access)
    access.ask?.({
      title: 'Undo the whole plan?',
      consequences: [
        'Its coming nights are deleted. Any with answers, money or a sent invitation will stay.',
      ],
      yes: 'Yes, undo it',
    })

    const kept: string[] = []
    for (const night of nights) if (!(await deleteIfUnused(tx, access, night))) kept.push(night.date)
    return kept
  })
}

const NO_NIGHTS = 'That gives no nights. Check the months.'

/** Null where a hostess has chosen a place of her own, which she keeps. */
function venueAfter(night: NightRecord, before: Pattern, after: Pattern): NightChanges | null {
  if (isClub(after)) return venueOf(after)
  const kind = night.kind === 'club' && isClub(before) ? ({ kind: 'game' } as const) : {}
  if (before.place === after.place) return kind
  const isAsPlanned = before.place ? !night.atHome && night.place === before.place : night.atHome
  if (!isAsPlanned && night.kind !== 'club') return night.place === after.place ? {} : null
  return { ...kind, atHome: true, ...venueOf(after) }
}

/** Each night moves to the new date that stands for it, with its hostess. Answers with the id of the last of them. */
export function changePlan(access: Access<'manage-group'>, pattern: Pattern): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId, today }) => {
    const { pattern: before, nights } = await lockPlan(tx, access)
    mergeWithStored(patternFormValues(before))
    const planned = nights.map(({ date }) => date)
    const others = (await readNightDates(tx, groupId)).filter((date) => !planned.includes(date))
    const dates = datesOf(pattern).filter((date) => date >= today && !others.includes(date))
    if (dates.length === 0) throw new Refusal('too-few', NO_NIGHTS)

    const pastDates = datesOf(pattern).filter((date) => date < today)
    const isInPlaceOf = replacesDate(before, pattern)

    await withConsequences(tx, access, { title: 'Change the plan?', yes: 'Yes, change it' }, async (say) => {
      for (const night of nights) {
        const day = formatDate(night.date, 'day')
        const date = dates.find((each) => isInPlaceOf(each, night.date))
        const passed = pastDates.find((each) => isInPlaceOf(each, night.date))
        if (date) {
          // A hostess who has chosen her own time keeps it.
          const time = night.time === before.time ? pattern.time : night.time
          const venue = night.counts ? venueAfter(night, before, pattern) : {}
          if (time !== pattern.time) say(`${day} keeps its own time, ${formatTime(time)}.`)
          if (!venue) say(`${day} keeps its own place.`)
          await reviseNight(tx, reachingNight(access, night.id), night, { date, time, ...venue })
        } else if (passed) say(`${day} stays as it is, since ${formatDate(passed, 'day')} has passed.`)
        else if (!(await deleteIfUnused(tx, access, night)))
          say(`${day} stays, since it has invitations, answers or money. To drop it, cancel it.`)
      }

      // A month whose night was played, moved by hand, added singly or called off gets no second one.
      const calledOff = await readSummaries(tx, access.group, { status: 'cancelled' })
      const added: string[] = []
      for (const date of dates.filter((each) => !planned.some((old) => isInPlaceOf(each, old)))) {
        const own = others.find((other) => isInPlaceOf(date, other))
        const off = calledOff.find((night) => isInPlaceOf(date, night.date))
        const noNight = `There will be no night on ${formatDate(date, 'day')}.`
        if (own && own >= today) say(`${formatDate(own, 'day')} was set by hand, and stays. ${noNight}`)
        if (!own && off) say(`${formatDate(off.date, 'day')} is off, and stays off. ${noNight}`)
        if (!own && !off) added.push(date)
      }
      await storePlan(tx, access, pattern, { dates, added })
    })

    const last = (await readCalendar(tx, access.group)).findLast(({ status }) => status === 'planned')
    if (!last) throw new Refusal('too-few', NO_NIGHTS)
    return last.id
  })
}

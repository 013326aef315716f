import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { type FormValues, formValues } from '@/lib/base/forms/form-values'
import { formatDate } from '@/lib/base/text/dates'
import { counted, firstFew } from '@/lib/base/text/words'
import { monthsBetween } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { readCalendar } from '@/lib/core/records/night-summary'
import { readSchedule, type ScheduleReading } from '@/lib/features/imports/schedule'
import { firstMonthToPlan, nthWeekday } from './pattern'
import { readRotaMembers } from './queries'
import { proposeHostesses } from './rota'
import { withListedNights } from './rota-list'
import type { RotaForm } from './schema'

function restOfTheYear(today: string): ScheduleReading {
  const first = firstMonthToPlan(today)
  const months = monthsBetween(first, `${first.slice(0, 4)}-12`)
  const nights = months.map((date) => ({ date, hostess: null, coHostesses: [], unread: [], line: 0 }))
  return { nights, questions: [], notes: [] }
}

/** Her form, filled from her list, from her day of the month, or with hostesses proposed. Nothing is saved. */
export async function draftRota(
  access: Access<'manage-group'>,
  { how, nights, ...form }: RotaForm,
): Promise<FormValues> {
  if (how === 'fairly' || how === 'as-before')
    return formValues({ ...form, nights: await proposeHostesses(access, nights, how), isDraft: true })

  const { group } = access
  const { list, nth, weekday } = form
  const hosts = await readRotaMembers(db(), group.id)
  const reading =
    how === 'every-month'
      ? restOfTheYear(group.today)
      : readSchedule({ text: list }, { names: hosts.map(({ name }) => name), today: group.today })
  if (reading.nights.length === 0 && how === 'read')
    throw new Refusal(
      'unreadable',
      'No date was found. Put each night on a line, like “Jan 14 - Ann”.',
      'list',
    )
  const { rows, past } = withListedNights(nights, reading.nights, {
    hosts,
    today: group.today,
    on: nth && weekday ? nthWeekday(nth, weekday) : null,
    fixed: (await readCalendar(db(), group)).flatMap((night) => (traitsOf(night).takesSubs ? [] : night.id)),
  })
  const lastPast = past.at(-1)
  const leftOut = [
    ...reading.questions,
    ...reading.notes,
    ...(lastPast
      ? [
          `Left out for being past: ${counted(past.length, 'night')}, up to ${formatDate(`${lastPast}-01`.slice(0, 10), 'short')}.`,
        ]
      : []),
  ]
  const listRead = how === 'every-month' ? form.listRead : list
  return formValues({ ...form, nights: rows, listRead, leftOut: firstFew(leftOut).join('\n'), isDraft: true })
}

import { Refusal } from '@/lib/base/errors/refusal'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { dayInMonth, type MonthlyDay } from '@/lib/bunco/dates'
import { quoted } from '@/lib/features/imports/findings'
import type { ListedNight } from '@/lib/features/imports/schedule'
import { NEW_ROW, type RotaRows } from './rota-rows'

/** `on` is the group's day of the month, if she has said. `fixed` are the nights that a list never moves, such as a party. */
type Setting = { hosts: Person[]; today: string; on: MonthlyDay | null; fixed: string[] }

function usualDayIn(month: string, on: MonthlyDay | null): string {
  if (!on)
    throw new Refusal('bad-entry', 'Say which day of the month you play, and tap that button again.', 'nth')
  return dayInMonth(month, on)
}

/** The row of the same day, or else the month's only row, when the list has only one night for it too. */
function keyFor(
  { date }: ListedNight,
  listed: ListedNight[],
  rows: RotaRows,
  fixed: string[],
): string | undefined {
  const isInMonth = (other: { date: string }): boolean => other.date.startsWith(date.slice(0, 7))
  const keys = Object.entries(rows).flatMap(([key, row]) => (isInMonth(row) ? key : []))
  const [only, another] = keys.filter((key) => !fixed.includes(key))
  return (
    keys.find((key) => rows[key]?.date === date) ??
    (another || listed.filter(isInMonth).length > 1 ? undefined : only)
  )
}

/** Her table with the listed nights in it, and the dates that are left out for being past. */
export function withListedNights(
  table: RotaRows,
  listed: ListedNight[],
  { hosts, today, on, fixed }: Setting,
): { rows: RotaRows; past: string[] } {
  const [rows, past] = [{ ...table }, [] as string[]]
  const idOf = (name: string | null): string | undefined => hosts.find((host) => host.name === name)?.id
  const filled = new Set<string>()
  for (const night of listed) {
    const key = keyFor(night, listed, rows, fixed)
    const row = rows[key ?? '']
    const isMonth = night.date.length < today.length
    const isPastMonth = night.date < today.slice(0, 7)
    const date = !isMonth || isPastMonth ? night.date : (row?.date ?? usualDayIn(night.date, on))
    if (date < today) {
      past.push(date)
      continue
    }
    if (row && filled.has(date)) {
      rows[key ?? ''] = {
        ...row,
        note: `Your list has this day twice, the second time for ${night.hostess ?? 'nobody'}.`,
      }
      continue
    }
    const isStored = key !== undefined && !key.startsWith(NEW_ROW)
    const notes = [
      night.doubt,
      isStored && row?.date !== date && `This moves it from ${formatDate(row?.date ?? date, 'day')}.`,
      night.time && `At ${formatTime(night.time)}.`,
      night.unread.length > 0 && !night.doubt && `Left out: ${night.unread.map(quoted).join(', ')}.`,
    ]
    filled.add(date)
    rows[key ?? NEW_ROW + date] = {
      date,
      hostessId: idOf(night.hostess) ?? row?.hostessId ?? null,
      coHostessIds: night.coHostesses.map(idOf).join(' ') || (row?.coHostessIds ?? ''),
      time: night.time ?? row?.time,
      note: notes.filter(Boolean).join(' '),
    }
  }
  return { rows, past }
}

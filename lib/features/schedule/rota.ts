import { randomBelow } from '@/lib/base/chance'
import { db } from '@/lib/base/db/client'
import { monthName } from '@/lib/base/text/dates'
import { addMonths, covers, type DateRange, monthOf } from '@/lib/bunco/dates'
import { assignHostesses, isSameMonthAgain, repeatOrder } from '@/lib/bunco/hosting'
import { gapAround, missingSeason } from '@/lib/bunco/seasons'
import { shuffled } from '@/lib/bunco/seating'
import type { Access } from '@/lib/core/access/access'
import { isTurnAtHosting, readCalendar } from '@/lib/core/records/night-summary'
import { readSeasons } from '@/lib/core/records/season'
import { readAbsences } from '@/lib/features/away/queries'
import { readRotaMembers } from './queries'
import { NO_NIGHT, type RotaRows } from './rota-rows'

/** `key` is there for a row of her table. A night that is not hers to fill has a `hostess`, if only an empty one. */
type Turn = { key?: string; date: string; hostess: string | null }

function hostessesAYearBefore(date: string, turns: Turn[]): string[] {
  const month = addMonths(date.slice(0, 7), -12)
  return turns.flatMap((turn) => (turn.date.startsWith(month) && turn.hostess) || [])
}

/** Her table, with a hostess proposed for each open night that somebody can take, a season at a time. Nothing is saved. */
export async function proposeHostesses(
  { group }: Access<'manage-group'>,
  rows: RotaRows,
  how: 'fairly' | 'as-before',
): Promise<RotaRows> {
  const [calendar, stored, everyone, absences] = await Promise.all([
    readCalendar(db(), group),
    readSeasons(db(), group.id),
    readRotaMembers(db(), group.id),
    readAbsences(db(), group),
  ])
  const noTurns = calendar.filter((night) => !isTurnAtHosting(night)).map(({ id }) => id)
  const turns: Turn[] = [
    ...calendar.flatMap(({ id, date, hosts }) =>
      id in rows || noTurns.includes(id) ? [] : { date, hostess: hosts[0]?.id ?? '' },
    ),
    ...Object.entries(rows).flatMap(([key, { date, hostessId }]) =>
      noTurns.includes(key) || hostessId === NO_NIGHT ? [] : { key, date, hostess: hostessId },
    ),
  ].sort((one, other) => one.date.localeCompare(other.date))

  const seasons: DateRange[] = [...stored]
  const proposed = structuredClone(rows)
  for (const { date } of turns.filter(({ hostess }) => hostess === null)) {
    const missing = missingSeason(seasons, date) ?? gapAround(seasons, date)
    if (missing) seasons.push(missing)
  }
  for (const season of seasons.toSorted((one, other) => one.from.localeCompare(other.from))) {
    const inSeason = turns.filter(({ date }) => covers(season, date))
    if (inSeason.every(({ hostess }) => hostess !== null)) continue
    const nights = inSeason.map(({ date, hostess }) => ({
      month: monthOf(date),
      hostess,
      lastYear: hostessesAYearBefore(date, turns),
    }))
    const earlier = turns.filter(({ date }) => date < season.from)
    // Shuffled, so that ties do not always fall on the same people.
    const members = shuffled(everyone, randomBelow)
      .filter(({ excused }) => !excused)
      .map((member) => ({
        ...member,
        blockedMonths: [
          ...member.blockedMonths,
          ...inSeason.flatMap(({ date }) =>
            absences.some((absence) => absence.playerId === member.id && covers(absence, date))
              ? monthOf(date)
              : [],
          ),
        ],
        earlierTurns: earlier.filter(({ hostess }) => hostess === member.id).length,
      }))
    const before = seasons.find((other) => covers(other, earlier.at(-1)?.date ?? ''))
    const order = earlier
      .filter(({ date }) => before && covers(before, date))
      .map(({ hostess }) => hostess || null)
    const rota = how === 'fairly' ? assignHostesses(nights, members) : repeatOrder(nights, members, order)

    for (const [index, turn] of inSeason.entries()) {
      const row = proposed[turn.key ?? '']
      if (!row || turn.hostess !== null) continue
      row.hostessId = turn.hostess = rota[index] ?? null
      const [night, member] = [nights[index], members.find(({ id }) => id === turn.hostess)]
      if (how === 'fairly' && night && member && isSameMonthAgain(night, member))
        row.note =
          `${row.note ?? ''} ${member.name} had ${monthName(night.month)} last year too, but it is the only fair fit.`.trim()
    }
  }
  return proposed
}

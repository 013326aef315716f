import type { Access } from '@/lib/auth/access'
import { addDays, covers, type DateRange, datesOf, overlaps, type Pattern } from '@/lib/bunco/dates'
import { seasonName } from '@/lib/bunco/seasons'
import { DEFAULT_RANKING } from '@/lib/bunco/standings'
import type { Transaction } from '@/lib/db/client'
import { toDateColumn } from '@/lib/db/dates'
import { Refusal } from '@/lib/forms/refusal'
import { changeGroup } from '@/lib/groups/change'
import type { GroupRecord } from '@/lib/groups/record'
import { recordHistory } from '@/lib/history/mutations'
import { insertNights } from '@/lib/nights/mutations'
import { readCalendar } from '@/lib/nights/summary'
import { coverWithSeasons } from '@/lib/seasons/cover'
import { readSeasons, toSeasonColumns } from '@/lib/seasons/record'
import { describeRange } from '@/lib/seasons/words'
import { counted } from '@/lib/text/words'

/**
 * Gives the planned months one season. A season in the way gives up the months in which it has no result,
 * so that a group that began in the calendar year can go on from September to May.
 */
async function makeSeason(
  tx: Transaction,
  group: GroupRecord,
  range: DateRange,
  dates: string[],
): Promise<void> {
  const groupId = group.id
  const seasons = await readSeasons(tx, groupId)
  if (seasons.some((season) => dates.every((date) => covers(season, date)))) return
  const nights = await readCalendar(tx, group)

  let { from, to } = range
  for (const season of seasons.filter((other) => overlaps(other, range))) {
    const its = nights.filter(({ date }) => covers(season, date))
    if (
      season.prizePlan === null &&
      season.plannedEnd === null &&
      its.every(({ date }) => covers(range, date))
    )
      await tx.season.delete({ where: { id: season.id } })
    else if (season.from >= range.from) to = addDays(season.from, -1)
    else if (its.some(({ date, status }) => status === 'closed' && date >= range.from))
      from = addDays(season.to, 1)
    else
      await tx.season.update({
        where: { id: season.id },
        data: { endsOn: toDateColumn(addDays(range.from, -1)) },
      })
  }
  if (from > to) return
  const season = { ...DEFAULT_RANKING, ...seasons[0], from, to, name: seasonName({ from, to }) }
  await tx.season.create({ data: { groupId, ...toSeasonColumns(season) } })
}

/** Adds the pattern's nights from today on, leaving out days that have one already. */
export function createSeasonNights(access: Access<'manage-group'>, pattern: Pattern): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const { id: groupId, today } = group
    const taken = (await readCalendar(tx, group)).map(({ date }) => date)
    const dates = datesOf(pattern).filter((date) => date >= today && !taken.includes(date))
    if (dates.length === 0) throw new Refusal('That gives no new nights. Check the months.')

    await insertNights(
      tx,
      access,
      dates.map((date) => ({ date, time: pattern.time })),
    )
    await makeSeason(tx, group, pattern, dates)
    await coverWithSeasons(tx, groupId, [...taken, ...dates])
    await tx.group.update({ where: { id: groupId }, data: { pattern } })
    await recordHistory(tx, access, {
      subject: 'Season planned',
      after: `${counted(dates.length, 'night')}, ${describeRange(pattern)}`,
    })
  })
}

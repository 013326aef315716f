import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { type DateRange, monthOf, monthsFrom, overlaps } from '@/lib/bunco/dates'
import { seasonName } from '@/lib/bunco/seasons'
import { DEFAULT_RANKING } from '@/lib/bunco/standings'
import { readSeasons, toSeasonColumns } from '@/lib/core/records/season'

const [MAY, JULY, SEPTEMBER] = [5, 7, 9]
const BREAK_MONTHS = { fewest: 2, most: 6 }

/**
 * The seasons of nights that run through New Year and never meet in the summer. None for a group that plays all year.
 * A title such as "2025–26" says so of a season that has only begun, which is then taken to run at least as most do.
 */
function seasonsShownBy(dates: string[], titleSpansTwoYears: boolean): DateRange[] {
  const months = [...dates.map(monthOf), ...(titleSpansTwoYears ? [SEPTEMBER, MAY] : [])]
  const last = Math.max(0, ...months.filter((month) => month <= JULY))
  const first = Math.min(13, ...months.filter((month) => month > JULY))
  const startOf = (date: string): number => Number(date.slice(0, 4)) - Number(monthOf(date) < first)
  const [autumns, springs] = [true, false].map(
    (isAutumn) => new Set(dates.filter((date) => monthOf(date) >= first === isAutumn).map(startOf)),
  )
  const crossesNewYear = titleSpansTwoYears || [...(autumns ?? [])].some((year) => springs?.has(year))
  const gap = first - last - 1
  if (!crossesNewYear || gap < BREAK_MONTHS.fewest || gap > BREAK_MONTHS.most) return []
  return [...new Set(dates.map(startOf))]
    .sort()
    .map((year) => monthsFrom(`${year}-${`${first}`.padStart(2, '0')}`, last))
}

/** A new group is given the calendar year, which can make way while nothing has happened in it. */
async function seasonsInUse(
  client: Transaction,
  groupId: string,
  importedIds: string[] = [],
): Promise<DateRange[]> {
  const inUse = []
  const seasons = await client.season.findMany({ where: { groupId }, include: { _count: true } })
  for (const { startsOn, endsOn, prizePlan, plannedEnd, _count } of seasons) {
    const nights = await client.night.count({
      where: { groupId, date: { gte: startsOn, lte: endsOn }, id: { notIn: importedIds } },
    })
    const range = { from: fromDateColumn(startsOn), to: fromDateColumn(endsOn) }
    const isCalendarYear = range.from.endsWith('-01-01') && range.to.endsWith('-12-31')
    if (!isCalendarYear || nights + _count.payments + _count.claims > 0 || prizePlan || plannedEnd)
      inUse.push(range)
  }
  return inUse
}

/** Those that there is room for. A group whose own seasons cross New Year gets more like them, without being asked. */
export async function seasonsToOffer(
  client: Transaction,
  groupId: string,
  dates: string[],
  titleSpansTwoYears = false,
): Promise<DateRange[]> {
  const shown = seasonsShownBy(dates, titleSpansTwoYears)
  const own = shown.length > 0 ? await seasonsInUse(client, groupId) : []
  if (own.some(({ from, to }) => from.slice(0, 4) !== to.slice(0, 4))) return []
  return shown.filter((season) => !own.some((other) => overlaps(season, other)))
}

/** They are ranked as the group's latest season is. The caller holds the group's lock. */
export async function addSeasons(
  tx: Transaction,
  groupId: string,
  seasons: DateRange[],
  importedIds: string[] = [],
): Promise<void> {
  const isInTheWay = (season: DateRange): boolean => seasons.some((other) => overlaps(season, other))
  if ((await seasonsInUse(tx, groupId, importedIds)).some(isInTheWay))
    throw new Refusal('changed', 'Someone changed a season just now. Please try again.')
  const before = await readSeasons(tx, groupId)
  const inTheWay = before.filter(isInTheWay)
  await tx.season.deleteMany({ where: { groupId, id: { in: inTheWay.map(({ id }) => id) } } })
  await tx.season.createMany({
    data: seasons.map((range) => ({
      groupId,
      ...toSeasonColumns({ ...DEFAULT_RANKING, ...before[0], ...range, name: seasonName(range) }),
    })),
  })
}

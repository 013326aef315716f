import { addDays, covers, type DateRange, overlaps } from './dates'

export type SeasonInTheWay = DateRange & { id: string; finished: boolean; hasPrizes: boolean }

/** In this order the seasons never overlap: remove, trim, then give `season` its dates. With no id it is new. */
export type SeasonRoom = {
  removed: string[]
  trimmed: (DateRange & { id: string })[]
  season: (DateRange & { id?: string }) | null
}

/**
 * Gives planned months one season, so that a group that began in the calendar year can go on from September to May.
 * A season with no night outside those months becomes that season, and any other gives them up. But no result
 * changes its season and no finished season changes its dates: there the planned months give way.
 */
export function roomForSeason(
  planned: DateRange,
  seasons: SeasonInTheWay[],
  nights: { date: string; status: string }[],
): SeasonRoom {
  const nightsIn = (season: DateRange): typeof nights => nights.filter(({ date }) => covers(season, date))
  const hasResult = (season: DateRange): boolean =>
    nightsIn(season).some(({ date, status }) => status === 'closed' && covers(planned, date))
  const fitsInside = (season: DateRange): boolean =>
    nightsIn(season).every(({ date }) => covers(planned, date))

  const inTheWay = seasons
    .filter((season) => overlaps(season, planned))
    .sort((one, other) => one.from.localeCompare(other.from))
  const worthKeeping = inTheWay.filter(
    (season) => fitsInside(season) && (season.hasPrizes || hasResult(season)),
  )
  const mustStay = (season: SeasonInTheWay): boolean =>
    season.finished ||
    (covers(season, planned.from) && covers(season, planned.to)) ||
    (fitsInside(season) ? worthKeeping.slice(0, -1).includes(season) : hasResult(season))

  let range = planned
  for (const { from, to } of inTheWay.filter(mustStay))
    range = to < range.to ? { ...range, from: addDays(to, 1) } : { ...range, to: addDays(from, -1) }
  if (range.from > range.to) return { removed: [], trimmed: [], season: null }

  const yielding = inTheWay.filter((season) => overlaps(season, range))
  const inside = yielding.filter(fitsInside)
  const heir = inside.find((season) => worthKeeping.includes(season)) ?? inside[0]
  return {
    removed: inside.flatMap((season) => (season === heir ? [] : season.id)),
    trimmed: yielding
      .filter((season) => !fitsInside(season))
      .map(({ id, from, to }) =>
        from < range.from
          ? { id, from, to: addDays(range.from, -1) }
          : { id, from: addDays(range.to, 1), to },
      ),
    season: { from: range.from, to: range.to, id: heir?.id },
  }
}

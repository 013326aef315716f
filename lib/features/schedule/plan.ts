import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { counted } from '@/lib/base/text/words'
import { covers, type DateRange, datesOf, type Pattern } from '@/lib/bunco/dates'
import { roomForSeason } from '@/lib/bunco/season-room'
import { seasonName } from '@/lib/bunco/seasons'
import { DEFAULT_RANKING } from '@/lib/bunco/standings'
import type { Access } from '@/lib/core/access/access'
import { answerAtNewNights } from '@/lib/core/changes/absences'
import { insertNights } from '@/lib/core/changes/add-nights'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import type { NightChanges } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { readCalendar, readNightDates } from '@/lib/core/records/night-summary'
import { readSeasons, toSeasonColumns } from '@/lib/core/records/season'
import { describeRange } from '@/lib/features/seasons/words'
import { isClub } from './pattern'

async function makeSeason(
  tx: Transaction,
  access: Access,
  months: DateRange,
  dates: string[],
): Promise<void> {
  const { group, groupId } = access
  const seasons = await readSeasons(tx, groupId)
  if (seasons.some((season) => dates.every((date) => covers(season, date)))) return
  const { removed, trimmed, season } = roomForSeason(
    months,
    seasons.map((each) => ({
      ...each,
      finished: each.plannedEnd !== null,
      hasPrizes: each.prizePlan !== null,
    })),
    await readCalendar(tx, group),
  )
  await tx.season.deleteMany({ where: { groupId, id: { in: removed } } })
  for (const { id, ...range } of [...trimmed, ...(season ? [season] : [])]) {
    const before = seasons.find((each) => each.id === id)
    const name = before && before.name !== seasonName(before) ? before.name : seasonName(range)
    const data = toSeasonColumns({ ...(before ?? seasons[0] ?? DEFAULT_RANKING), ...range, name })
    if (!before) await tx.season.create({ data: { groupId, ...data } })
    else await tx.season.update({ where: { id }, data })
    await recordHistory(tx, access, {
      subject: `Season ${name}`,
      before: before && describeRange(before),
      after: describeRange(range),
    })
  }
}

/** What a plan with a fixed place makes of its nights. */
export function venueOf(pattern: Pattern): Pick<NightChanges, 'kind' | 'atHome' | 'place'> {
  const { place } = pattern
  return place ? { atHome: false, place, ...(isClub(pattern) && { kind: 'club' }) } : {}
}

/** The caller holds the group's lock. `dates` are the pattern's nights that are to come, of which `added` are new. */
export async function storePlan(
  tx: Transaction,
  access: Access<'manage-group'>,
  pattern: Pattern,
  { dates, added }: { dates: string[]; added: string[] },
): Promise<void> {
  const { groupId } = access
  const taken = await readNightDates(tx, groupId)
  const nightIds = await insertNights(
    tx,
    access,
    added.map((date) => ({ date, time: pattern.time, ...venueOf(pattern) })),
  )
  await answerAtNewNights(tx, access, nightIds)
  await makeSeason(tx, access, pattern, dates)
  await ensureSeasons(tx, groupId, taken)
  await ensureSeasons(tx, groupId, dates, { evenInBreaks: true })
  await tx.group.update({ where: { id: groupId }, data: { pattern } })
  await recordHistory(tx, access, {
    subject: 'Season planned',
    after: `${counted(dates.length, 'night')}, ${describeRange(pattern)}`,
  })
}

/** Adds the pattern's nights from today on, leaving out days that have one already. */
export function createSeasonNights(access: Access<'manage-group'>, pattern: Pattern): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId, today }) => {
    const taken = await readNightDates(tx, groupId)
    const dates = datesOf(pattern).filter((date) => date >= today && !taken.includes(date))
    if (dates.length === 0) throw new Refusal('too-few', 'That gives no new nights. Check the months.')
    await storePlan(tx, access, pattern, { dates, added: dates })
  })
}

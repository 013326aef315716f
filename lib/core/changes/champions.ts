import type { Transaction } from '@/lib/base/db/client'
import { namesOf } from '@/lib/base/text/words'
import { covers } from '@/lib/bunco/dates'
import type { NightAccess } from '@/lib/core/access/access'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import type { GroupRecord } from '@/lib/core/records/group'
import { readNights } from '@/lib/core/records/read-nights'
import { readSeasons } from '@/lib/core/records/season'
import { championsOf, hasEnded, nightsOfSeason, seasonResult } from '@/lib/core/records/season-result'

/** `champions` is empty while no night counts in it. */
export type SeasonLeaders = { name: string; champions: string; isFinished: boolean }

/** For each season that has one of these dates, latest first. */
export async function leadersOn(
  client: Transaction,
  group: GroupRecord,
  dates: string[],
  { onlyFinished = false } = {},
): Promise<SeasonLeaders[]> {
  const leaders: SeasonLeaders[] = []
  for (const season of await readSeasons(client, group.id)) {
    const isFinished = hasEnded(season, group.today)
    if ((onlyFinished && !isFinished) || !dates.some((date) => covers(season, date))) continue
    const result = seasonResult(group, season, await readNights(client, group, nightsOfSeason(season)))
    leaders.push({
      name: season.name,
      champions: namesOf(championsOf(result)),
      isFinished,
    })
  }
  return leaders
}

export function finishedSeasonsOn(
  client: Transaction,
  group: GroupRecord,
  dates: string[],
): Promise<SeasonLeaders[]> {
  return leadersOn(client, group, dates, { onlyFinished: true })
}

/**
 * Does the work, and if that gives a finished season on one of these dates another champion, says so in the night's
 * history and the group's.
 */
export async function notingChampions<T>(
  tx: Transaction,
  access: NightAccess,
  dates: string[],
  work: () => Promise<T>,
): Promise<T> {
  if (dates.length === 0) return work()
  const champions = async (): Promise<Record<string, string>> =>
    Object.fromEntries(
      (await finishedSeasonsOn(tx, access.group, dates)).map((season) => [
        `Champion of ${season.name}`,
        season.champions,
      ]),
    )
  // A reopened night is corrected a step at a time, so its season's champion is compared with the one before them all.
  const { championsWere } = await tx.night.findUniqueOrThrow({ where: { id: access.nightId } })
  const before = Object.fromEntries(
    Object.entries(await champions()).map(([subject, names], index) => [
      subject,
      (index === 0 && championsWere) || names,
    ]),
  )
  await tx.night.update({ where: { id: access.nightId }, data: { championsWere: null } })
  const result = await work()
  const changes = changesBetween(before, await champions())
  await recordHistory(tx, access, ...changes)
  await recordHistory(tx, { ...access, nightId: undefined }, ...changes)
  return result
}

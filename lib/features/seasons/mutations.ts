import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { overlaps } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import { readNightDates } from '@/lib/core/records/night-summary'
import { readSeasons, requireSeason, type SeasonDetails, toSeasonColumns } from '@/lib/core/records/season'
import { seasonFormValues } from './form-values'
import { askingIfResultChanges } from './settled-result'
import { describeRange, RANK_BY_WORDS, rankingChoiceOf, SUB_CARDS_WORDS } from './words'

function described(label: string, season?: SeasonDetails): Record<string, string> {
  if (!season) return {}
  return {
    [`Season ${label}`]: `${season.name}, ${describeRange(season)}`,
    [`Season ${label}: rank by`]: RANK_BY_WORDS[rankingChoiceOf(season)],
    [`Season ${label}: nights for a rank`]: String(season.minNights),
    [`Season ${label}: subs’ cards`]: SUB_CARDS_WORDS[season.subCards],
  }
}

/** Adds a season when `seasonId` is null. */
export function writeSeason(
  access: Access<'manage-group'>,
  seasonId: string | null,
  details: SeasonDetails,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const seasons = await readSeasons(tx, groupId)
    const before = seasonId === null ? undefined : requireSeason(seasons, seasonId)
    if (before) mergeWithStored(seasonFormValues(before))
    const clash = seasons.find((season) => season !== before && overlaps(season, details))
    if (clash) {
      const message = `This overlaps ${clash.name} (${describeRange(clash)}). Change or remove that season first.`
      throw new Refusal('dates-clash', message, clash.from <= details.from ? 'from' : 'to')
    }

    const data = { ...toSeasonColumns(details), rankedBy: details.rankedBy }
    if (before)
      await askingIfResultChanges(tx, access, before, () =>
        tx.season.update({ where: { id: before.id }, data }),
      )
    else await tx.season.create({ data: { groupId, ...data } })
    await recordHistory(
      tx,
      access,
      ...changesBetween(described(details.name, before), described(details.name, details)),
    )

    await ensureSeasons(tx, groupId, await readNightDates(tx, groupId))
  })
}

/** Its nights and their cards stay. */
export function deleteSeason(access: Access<'manage-group'>, seasonId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const season = requireSeason(await readSeasons(tx, groupId), seasonId)
    if (await tx.payment.count({ where: { groupId, seasonId } }))
      throw new Refusal('has-money', 'Its prizes have been paid, so it has to stay.')
    access.ask?.({
      title: `Remove ${season.name}?`,
      consequences: ['Its nights and cards are kept.'],
      yes: 'Yes, remove it',
    })
    await tx.season.delete({ where: { id: season.id } })
    await recordHistory(tx, access, { subject: `Season ${season.name}`, before: describeRange(season) })
  })
}

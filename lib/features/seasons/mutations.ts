import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { listed } from '@/lib/base/text/words'
import { overlaps } from '@/lib/bunco/dates'
import { DEFAULT_PRIZE_SETTINGS } from '@/lib/bunco/presets'
import type { Prize, PrizePlan } from '@/lib/bunco/prizes'
import { SEASON_PRIZES } from '@/lib/bunco/season-prizes'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import { readNightDates } from '@/lib/core/records/night-summary'
import { readSeasons, requireSeason, type SeasonDetails, toSeasonColumns } from '@/lib/core/records/season'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { describePrizePlan, TIES_WORDS } from '@/lib/features/house-rules/words'
import { decide } from '@/lib/features/prizes/mutations'
import type { DecisionInput } from '@/lib/features/prizes/schema'
import { askingIfResultChanges, freezeRanking } from './finished-result'
import { seasonFormValues, seasonPrizesFormValues } from './form-values'
import type { SeasonPrizes } from './schema'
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

/** The day becomes its last. With null it is reopened, with the last day that it had before. */
export function writeSeasonEnd(
  access: Access<'manage-group'>,
  seasonId: string,
  day: string | null,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId, today }) => {
    const seasons = await readSeasons(tx, groupId)
    const season = requireSeason(seasons, seasonId)
    const planned = season.plannedEnd ?? season.to
    const range = { from: season.from, to: day ?? planned }
    if (range.to < range.from) throw new Refusal('too-late', 'That is before the season began.', 'day')
    if (day !== null && day > today)
      throw new Refusal('too-early', 'Finish it on the day, or afterwards.', 'day')
    const clash = seasons.find((other) => other !== season && overlaps(other, range))
    if (clash && day !== null) throw new Refusal('dates-clash', `That day belongs to ${clash.name}.`, 'day')

    const prizes = (season.prizePlan?.prizes ?? []).map(
      ({ name, amount }) => `${name} ${formatMoney(amount, access.group.currency)}`,
    )
    if (day !== null)
      access.ask?.({
        title: `Finish ${season.name} and crown its champion?`,
        consequences: [
          prizes.length > 0 ? `The saved prizes are ${listed(prizes)}.` : 'No prizes are saved.',
          'You can reopen it.',
        ],
        yes: 'Yes, finish it',
      })
    await tx.season.update({
      where: { id: seasonId },
      data: { endsOn: toDateColumn(clash ? season.to : range.to), plannedEnd: day && toDateColumn(planned) },
    })
    if (day !== null) await freezeRanking(tx, access.group, seasonId)
    await recordHistory(tx, access, {
      subject: `Season ${season.name}`,
      after: day ? `finished on ${formatDate(day, 'short')}` : 'reopened',
    })
  })
}

export function writeSeasonPrizes(
  access: Access<'manage-group'>,
  { seasonId, ties, amounts }: SeasonPrizes,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const season = requireSeason(await readSeasons(tx, group.id), seasonId)
    mergeWithStored(seasonPrizesFormValues(season, group))
    const prizes = SEASON_PRIZES.flatMap((prize): Prize[] => {
      const amount = amounts[prize.id]
      return amount ? [{ ...prize, amount, reward: 'cash', gift: '' }] : []
    })
    // Each place goes to the best player left, so one cannot be skipped.
    const gap = SEASON_PRIZES.slice(0, 2).find(
      ({ id }, place) => !amounts[id] && amounts[SEASON_PRIZES[place + 1]?.id ?? ''],
    )
    if (gap)
      throw new Refusal(
        'against-rules',
        'Give this place a prize before the one below it.',
        `amounts.${gap.id}`,
      )
    const prizePlan = { ...DEFAULT_PRIZE_SETTINGS, unit: group.prizePlan.unit, ties, prizes }
    await askingIfResultChanges(tx, access, season, () =>
      tx.season.update({ where: { id: seasonId }, data: { prizePlan } }),
    )
    const said = (plan: PrizePlan | null): string | undefined =>
      plan ? `${describePrizePlan(plan, group.currency).Prizes}\n${TIES_WORDS[plan.ties]}` : undefined
    await recordHistory(tx, access, {
      subject: `Season ${season.name}: prizes`,
      before: said(season.prizePlan),
      after: said(prizePlan),
    })
  })
}

export function writeSeasonDecision(
  access: Access<'manage-group'>,
  seasonId: string,
  input: DecisionInput,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const { season, contest, settlement } = await readSeasonResult(tx, group, seasonId)
    const decision = await decide(tx, access, contest, settlement, input)
    const { [input.prizeId]: _replaced, ...others } = season.decisions
    await tx.season.update({
      where: { id: seasonId },
      data: { decisions: decision ? { ...others, [input.prizeId]: decision } : others },
    })
  })
}

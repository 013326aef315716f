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
import { recordHistory } from '@/lib/core/history/record-history'
import { readSeasons, requireSeason } from '@/lib/core/records/season'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { describePrizePlan, TIES_WORDS } from '@/lib/features/house-rules/words'
import { decide } from '@/lib/features/prizes/mutations'
import type { DecisionInput } from '@/lib/features/prizes/schema'
import { seasonPrizesFormValues } from './form-values'
import type { SeasonPrizes } from './schema'
import { askingIfResultChanges, settleRanking } from './settled-result'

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
    if (day !== null) await settleRanking(tx, access.group, seasonId)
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
    const { season } = await readSeasonResult(tx, group, seasonId)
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

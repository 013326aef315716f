import { db } from '@/lib/base/db/client'
import { formatDate } from '@/lib/base/text/dates'
import { listed, ordinal } from '@/lib/base/text/words'
import { covers } from '@/lib/bunco/dates'
import type { Standing } from '@/lib/bunco/standings'
import { middleOf, movementOf } from '@/lib/bunco/story'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import { nameIn, type NightRecord } from '@/lib/core/records/night'
import { cardsAt, settlementOf } from '@/lib/core/records/night-results'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { readSeasons } from '@/lib/core/records/season'
import {
  type Named,
  nightsOfSeason,
  raceTo,
  type SeasonResult,
  seasonResult,
} from '@/lib/core/records/season-result'
import { amountOf } from '@/lib/core/words/cards'
import { describeHosts, describeWhen } from '@/lib/core/words/nights'
import { REOPENING } from '@/lib/features/nights/mutations'
import { listNights } from '@/lib/features/nights/queries'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { describeLead } from '@/lib/features/standings/words'

export type Recap = {
  /** As they stood after this night. Empty where it did not count. */
  leaders: (Named<Standing> & { moved: number | null })[]
  season?: SeasonResult['season']
  next?: NightSummary
  /** An earlier recap may have said otherwise. */
  isCorrected: boolean
}

const LEADING_RANKS = 3

export async function findRecap(access: Access<'see-group'>, night: NightRecord): Promise<Recap> {
  const { group } = access
  const [seasons, all, reopenings] = await Promise.all([
    readSeasons(db(), group.id),
    listNights(access, access),
    db().historyEntry.count({ where: { groupId: group.id, nightId: night.id, ...REOPENING } }),
  ])
  const isCorrected = reopenings > 0
  const next = all
    .slice(all.findIndex(({ id }) => id === night.id) + 1)
    .find(({ status }) => status !== 'cancelled')
  const season = night.counts ? seasons.find((each) => covers(each, night.date)) : undefined
  if (!season) return { leaders: [], next, isCorrected }
  const nights = await readNights(db(), group, nightsOfSeason(season))
  const soFar = nights.slice(0, nights.findIndex(({ id }) => id === night.id) + 1)
  // A roll-off at the end of the season settles no earlier tie.
  const result = seasonResult(
    group,
    soFar.length < nights.length ? { ...season, decisions: {} } : season,
    soFar,
  )
  const race = raceTo(result)
  return {
    season: result.season,
    next,
    isCorrected,
    leaders: result.members
      .filter(({ rank }) => rank !== null && rank <= LEADING_RANKS)
      .map((member) => ({ ...member, moved: movementOf(member.player, race) })),
  }
}

/** Those who finish in the middle never win anything. */
export function describeMiddle(night: NightRecord): string | undefined {
  const card = middleOf(
    cardsAt(night),
    settlementOf(night).outcomes.flatMap(({ winners }) => winners),
  )
  if (!card) return undefined
  const score = [amountOf('wins', card.wins), ...(card.buncos > 0 ? [amountOf('buncos', card.buncos)] : [])]
  return `And a cheer for ${nameIn(night, card.player)}, in the thick of it with ${listed(score)}.`
}

/** Where two have the same figure and different ranks, it adds the one that parts them. */
function describeLeader(
  leader: Named<Standing>,
  leaders: Standing[],
  { rankBy }: SeasonResult['season'],
): string {
  const lead = describeLead(leader, rankBy)
  const rivals = leaders.filter((other) => other.rank !== leader.rank && describeLead(other, rankBy) === lead)
  const tieBreak = rankBy === 'wins' || rankBy === 'win-rate' ? 'buncos' : 'wins'
  const isParted = rivals.some((other) => other[tieBreak] !== leader[tieBreak])
  return `${ordinal(leader.rank ?? 0)} ${leader.name}, ${lead}${isParted ? ` and ${amountOf(tieBreak, leader[tieBreak])}` : ''}`
}

export function recapText(
  group: GroupRecord,
  night: NightRecord,
  { season, leaders, next, isCorrected }: Recap,
  link: string,
): string {
  const winners = wonPrizes(night).map(({ prize, winners }) => `${prize.name}: ${winners}`)
  const top =
    season && leaders.length > 0
      ? [`Leading ${season.name}:`, ...leaders.map((leader) => describeLeader(leader, leaders, season))]
      : []
  const coming = next ? [`Next time: ${describeWhen(next)}. ${describeHosts(next)}.`] : []
  return [
    [`${group.name}, ${formatDate(night.date, 'day')}${isCorrected ? ' (corrected)' : ''}`],
    winners.concat(describeMiddle(night) ?? []),
    top,
    coming,
    [link],
  ]
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

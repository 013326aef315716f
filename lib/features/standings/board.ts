import { formatDate } from '@/lib/base/text/dates'
import type { Looks } from '@/lib/base/text/faces'
import type { Person } from '@/lib/base/text/names'
import { shortNames } from '@/lib/base/text/public-names'
import { hasPlayed, type RaceStep, type RankColumn, type Standing, type Tally } from '@/lib/bunco/standings'
import { movementOf } from '@/lib/bunco/story'
import type { GroupRecord } from '@/lib/core/records/group'
import { hasEnded, type Named, progressOf, raceTo } from '@/lib/core/records/season-result'
import { describeRanking } from '@/lib/features/seasons/words'
import type { SeasonStandings } from './queries'
import { describeProgress, describeRollOffs } from './words'

/** `face` is given where `name` is not her whole name. */
export type StandingsLine = Named<Tally> & { rank?: number | null; moved?: number | null; face?: Looks }

/** `rows` has her row on the chart after each night, from 0 at the top, or null before she had a rank. */
type RaceLine = { name: string; rank: number; featured: boolean; rows: (number | null)[] }
export type Race = { labels: string[]; lines: RaceLine[] }

/** The standings page, as plain figures and words. */
export type Board = Pick<
  SeasonStandings,
  'nights' | 'subs' | 'unclosed' | 'outsideSeasons' | 'withoutWins'
> & {
  season: Person & { rankBy: RankColumn; ranking: string; ended: boolean; hasPrizes: boolean }
  seasons: Person[]
  awaited?: string
  /** Such as "3 nights". */
  progress: string
  /** Tonight is not yet a night that somebody forgot to close. */
  playsToday: boolean
  travelerName: string
  viewerId: string | null
  members: StandingsLine[]
  race: Race
}

const LINES_SHOWN = 15

/** Those who are level get a row each, so that no line hides another. The viewer's is featured, or else the leader's. */
function raceFrom(steps: RaceStep[], members: Named<Standing>[], viewerId: string | null): Race {
  const shown = members.filter(
    ({ rank, player }, index) => rank !== null && (index < LINES_SHOWN || player === viewerId),
  )
  const viewerRaces = shown.some(({ player }) => player === viewerId)
  const orders = steps.map(({ ranks }) =>
    shown
      .filter(({ player }) => ranks.has(player))
      .sort((one, other) => (ranks.get(one.player) ?? 0) - (ranks.get(other.player) ?? 0)),
  )
  const nameOf = shortNames(members.map(({ player, name }) => ({ id: player, name })))
  const isMonthly = new Set(steps.map(({ date }) => date.slice(0, 7))).size === steps.length
  return {
    labels: steps.map(({ date }) => formatDate(date, isMonthly ? 'month' : 'monthAndDay')),
    lines: shown.map((member) => ({
      name: member.player === viewerId ? 'You' : nameOf(member.player),
      rank: member.rank ?? 0,
      featured: viewerRaces ? member.player === viewerId : member.rank === 1,
      rows: orders.map((order) => (order.includes(member) ? order.indexOf(member) : null)),
    })),
  }
}

export function boardOf(
  standings: SeasonStandings,
  { today, rules }: GroupRecord,
  viewerId: string | null,
): Board {
  const { season, seasons, awaited, nights, unclosed, outsideSeasons } = standings
  const isIn = (lines: { player: string }[], { player }: { player: string }): boolean =>
    lines.some((line) => line.player === player)
  // A sub who has become a member gets a member's line once she has played as one. Her earlier nights stay a sub's.
  const members = standings.members.filter((member) => hasPlayed(member) || !isIn(standings.subs, member))
  const subs = standings.subs.map((sub) =>
    isIn(members, sub) ? { ...sub, name: `${sub.name}, as a sub` } : sub,
  )
  const steps = raceTo(standings)

  return {
    nights,
    progress: describeProgress(progressOf(standings)),
    subs,
    outsideSeasons,
    withoutWins: standings.withoutWins,
    travelerName: rules.travelerName,
    viewerId,
    unclosed: unclosed.filter(({ date }) => date < today),
    playsToday: unclosed.some(({ date }) => date === today),
    season: {
      id: season.id,
      name: season.name,
      rankBy: season.rankBy,
      ranking: [describeRanking(season), ...describeRollOffs(standings)].join(' '),
      ended: hasEnded(season, today),
      hasPrizes: season.prizePlan !== null,
    },
    seasons: seasons.map(({ id, name }) => ({ id, name })),
    awaited: awaited?.name,
    members: members.map((member) => ({ ...member, moved: movementOf(member.player, steps) })),
    race: raceFrom(steps, members, viewerId),
  }
}

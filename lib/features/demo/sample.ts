import { faceOf } from '@/lib/base/text/faces'
import { listed } from '@/lib/base/text/words'
import { addDays } from '@/lib/bunco/dates'
import { countMarks } from '@/lib/bunco/marks'
import { DEFAULT_RULES } from '@/lib/bunco/presets'
import type { RandomBelow } from '@/lib/bunco/seating'
import { playNight } from '@/lib/bunco/simulate'
import { DEFAULT_RANKING, type SeasonCard, standingsFor } from '@/lib/bunco/standings'
import type { PublicStandings } from '@/lib/features/story/public'
import { MEMBERS } from './people'
import { seededRandom } from './seeded-random'

const [SEED, NIGHTS, DAYS_APART] = [21, 6, 28]

const PRIZES = {
  'Most Wins': 'wins',
  'Most Buncos': 'buncos',
  'Biggest Loser': 'losses',
  'Traveling Cow': 'travelers',
} as const

function winnersOf(cards: SeasonCard[], figure: (typeof PRIZES)[keyof typeof PRIZES]): string[] {
  const most = Math.max(1, ...cards.map((card) => card[figure]))
  return cards.filter((card) => card[figure] === most).map(({ player }) => player)
}

function rollNight(randomBelow: RandomBelow): SeasonCard[] {
  const { cards, traveler } = playNight(MEMBERS, DEFAULT_RULES, randomBelow)
  const scored = [...cards].map(([player, { marks, buncos }]) => ({
    player,
    wins: countMarks(marks, 'W'),
    losses: countMarks(marks, 'L'),
    buncos: buncos ?? 0,
    travelers: Number(player === traveler),
    prizes: 0,
    points: null,
    sub: false,
    playedFor: null,
  }))
  const winners = Object.values(PRIZES).flatMap((figure) => winnersOf(scored, figure))
  return scored.map((card) => ({
    ...card,
    prizes: winners.filter((winner) => winner === card.player).length,
  }))
}

/** Half a season, played by dice and never stored. */
export function sampleStandings(today: string): PublicStandings {
  const randomBelow = seededRandom(SEED)
  const [from, to] = [addDays(today, -DAYS_APART * NIGHTS), addDays(today, -DAYS_APART)]
  const nights = Array.from({ length: NIGHTS }, (_, index) => ({
    date: addDays(from, index * DAYS_APART),
    status: 'closed',
    counts: true,
    cards: rollNight(randomBelow),
  }))
  const { members, rankBy } = standingsFor({ ...DEFAULT_RANKING, from, to }, MEMBERS, nights)
  const lastCards = nights.at(-1)?.cards ?? []
  return {
    group: 'Maple Street Bunco',
    season: { name: today.slice(0, 4), rankBy, nights: NIGHTS, withoutWins: 0 },
    members: members.map((member) => ({ ...member, name: member.player, face: faceOf(member.player) })),
    lastNight: {
      date: to,
      prizes: Object.entries(PRIZES).map(([name, figure]) => ({
        name,
        winners: listed(winnersOf(lastCards, figure)),
      })),
    },
  }
}

import type { Category, Prize, PrizePlan } from './prizes'
import type { HouseRules } from './rules'

export const PRESET_IDS = ['cow-a-bunco', 'high-middle-low', 'world-bunco'] as const
export type PresetId = (typeof PRESET_IDS)[number]

export type Preset = { name: string; rules: HouseRules; prizePlan: PrizePlan }

export const USUAL_TIME = '19:00'

export const DEFAULT_RULES: HouseRules = {
  rounds: 18,
  partners: true,
  targets: [1, 2, 3, 4, 5, 6],
  buncoPoints: 21,
  babyPoints: 5,
  bellPoints: 21,
  atBell: 'stop',
  wipeOut: false,
  traveler: 'bunco',
  travelerName: 'Traveling Cow',
  ghostBunco: 'nobody',
  counts: ['buncos'],
  rotation: 'winners-down',
  tableNaming: 'numbered',
  tableNames: [],
}

export const DEFAULT_PRIZE_SETTINGS: Omit<PrizePlan, 'prizes'> = {
  buyIn: 500,
  subOwes: true,
  absentOwes: false,
  ties: 'split',
  buncosBreakTies: false,
  sharesTraveler: false,
  onePrizeEach: false,
  subsWin: true,
  unit: 1,
  scale: false,
  setAside: [],
  hostessKeepsPot: false,
  bringsGifts: false,
}

function cashPrize(name: string, category: Category, amount: number): Prize {
  return { id: category, name, category, reward: 'cash', amount, gift: '' }
}

export const PRESETS: Record<PresetId, Preset> = {
  'cow-a-bunco': {
    name: 'Cow-A-Bunco',
    rules: DEFAULT_RULES,
    prizePlan: {
      ...DEFAULT_PRIZE_SETTINGS,
      prizes: [
        cashPrize('Most Wins', 'most-wins', 3000),
        cashPrize('Most Buncos', 'most-buncos', 1500),
        cashPrize('Traveling Cow', 'traveler', 1000),
        cashPrize('Biggest Loser', 'most-losses', 500),
      ],
    },
  },
  'high-middle-low': {
    name: 'High, Middle, Low',
    rules: {
      ...DEFAULT_RULES,
      traveler: 'none',
      travelerName: 'Traveler',
      rotation: 'ladder',
      tableNaming: 'high-middle-low',
    },
    prizePlan: {
      ...DEFAULT_PRIZE_SETTINGS,
      prizes: [
        cashPrize('Most Wins', 'most-wins', 3000),
        cashPrize('Most Buncos', 'most-buncos', 2000),
        cashPrize('Fewest Wins', 'fewest-wins', 1000),
      ],
    },
  },
  'world-bunco': {
    name: 'World Bunco Association',
    rules: {
      ...DEFAULT_RULES,
      rounds: 24,
      atBell: 'finish-turn',
      ghostBunco: 'partner',
      travelerName: 'Fuzzy Die',
      rotation: 'ladder',
    },
    prizePlan: {
      ...DEFAULT_PRIZE_SETTINGS,
      prizes: [
        cashPrize('Most Buncos', 'most-buncos', 2500),
        cashPrize('Most Wins', 'most-wins', 2000),
        cashPrize('Fuzzy Die', 'traveler', 1000),
        cashPrize('Most Losses', 'most-losses', 500),
      ],
    },
  },
}

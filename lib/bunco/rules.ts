export const ROTATIONS = [
  'winners-down',
  'winners-up',
  'losers-down',
  'losers-up',
  'ladder',
  'up-down',
] as const
export type Rotation = (typeof ROTATIONS)[number]

export const TRAVELER_RULES = ['bunco', 'three-of-a-kind', 'wipe-out', 'none'] as const
export type TravelerRule = (typeof TRAVELER_RULES)[number]

/** What a card can count besides wins and losses. Every house counts Buncos. `takes` are of the traveler. */
export const COUNTS = ['buncos', 'babies', 'wipeOuts', 'takes', 'points'] as const
export type Count = (typeof COUNTS)[number]

export const BELL_RULES = ['stop', 'finish-turn'] as const
export const GHOST_BUNCO_RULES = ['nobody', 'partner'] as const
export const TABLE_NAMINGS = ['numbered', 'high-middle-low'] as const

export type HouseRules = {
  rounds: number
  /** Without, each rolls for herself, and the highest at a table wins. */
  partners: boolean
  /** Repeats for as many rounds as are played; one pass through it is a set. */
  targets: number[]
  buncoPoints: number
  babyPoints: number
  bellPoints: number
  atBell: (typeof BELL_RULES)[number]
  wipeOut: boolean
  traveler: TravelerRule
  travelerName: string
  ghostBunco: (typeof GHOST_BUNCO_RULES)[number]
  counts: Count[]
  rotation: Rotation
  tableNaming: (typeof TABLE_NAMINGS)[number]
  /** The house's own names, head table first. Tables past the list follow `tableNaming`. */
  tableNames: string[]
}

/** Rounds are numbered from 1. */
export function targetOf(round: number, { targets }: Pick<HouseRules, 'targets'>): number {
  const target = targets[(round - 1) % targets.length]
  if (target === undefined) throw new RangeError(`Round ${round} has no target`)
  return target
}

/** Round numbers as the paper card groups them. A very short list of targets still gives sets of six. */
export function setsOf(rounds: number, { targets }: Pick<HouseRules, 'targets'>): number[][] {
  const size = targets.length < 4 ? 6 : targets.length
  return Array.from({ length: Math.ceil(rounds / size) }, (_, set) =>
    Array.from({ length: Math.min(size, rounds - set * size) }, (_, index) => set * size + index + 1),
  )
}

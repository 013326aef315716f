import { munkres } from 'munkres'
import { sumOf } from './sum'

/** `lastYear` has whoever hosted in that month a year before. */
export type HostingNight = { month: number; hostess: string | null; lastYear?: string[] }
export type Hostess = { id: string; blockedMonths: number[]; wishedMonths: number[]; earlierTurns: number }

/** Each night's hostess, or null where nobody can take it. */
export type Rota = (string | null)[]

/** Only a tiny group with many nights can need more, and it then gets the best rota found so far. */
const MOST_SOLUTIONS_TRIED = 500

type Weights = { uneven: number; earlier: number; running: number; repeat: number }

/** Each aim outweighs all that the aims below it can add up to. A wish that is not met costs 1. */
function weightsFor(nights: number, members: Hostess[]): Weights {
  const repeat = nights + 1
  const running = repeat * (nights + 1)
  const earlier = running * (nights + 1)
  const uneven = earlier * (nights * Math.max(0, ...members.map((member) => member.earlierTurns)) + 1)
  return { uneven, running, repeat, earlier: members.length > nights ? earlier : 0 }
}

/** She would have the same month again without having asked for it. */
export function isSameMonthAgain(
  { month, lastYear = [] }: HostingNight,
  { id, wishedMonths }: Hostess,
): boolean {
  return lastYear.includes(id) && !wishedMonths.includes(month)
}

/** The cheapest rota, leaving aside two of the open nights running. Each member has a column for each further turn. */
function solve(
  nights: HostingNight[],
  members: Hostess[],
  weights: Weights,
  mayHost: (member: Hostess, night: number) => boolean,
): { rota: Rota; cost: number } | null {
  const rota = nights.map(({ hostess }) => hostess)
  const open = [...nights.entries()].filter(
    ([, { month, hostess }]) =>
      hostess === null && members.some((member) => !member.blockedMonths.includes(month)),
  )
  if (open.some(([night]) => !members.some((member) => mayHost(member, night)))) return null
  if (open.length === 0) return { rota, cost: 0 }

  const turns = members.flatMap((member) => {
    const taken = rota.filter((hostess) => hostess === member.id).length
    return open.map((_, further) => ({ member, turn: taken + further }))
  })
  const costs = open.map(([night, details]) =>
    turns.map(({ member, turn }) =>
      mayHost(member, night)
        ? weights.uneven * turn +
          weights.earlier * member.earlierTurns +
          weights.running * sumOf([night - 1, night + 1], (next) => Number(rota[next] === member.id)) +
          weights.repeat * Number(isSameMonthAgain(details, member)) +
          Number(!member.wishedMonths.includes(details.month))
        : Infinity,
    ),
  )

  const pairs = munkres(costs)
  for (const [row, column] of pairs) rota[open[row]?.[0] ?? 0] = turns[column]?.member.id ?? null
  return { rota, cost: sumOf(pairs, ([row, column]) => costs[row]?.[column] ?? 0) }
}

/**
 * Fills the nights that have no hostess. In order of importance: never a blocked month; even turns; with more
 * members than nights, those who have hosted least before; nobody twice running; nobody in last year's month
 * unless she wishes for it; the most wishes.
 *
 * All but "twice running" is an assignment problem. Where its solution has such a pair, the search branches:
 * she loses the first night, or she loses the second, or she keeps both and pays for it.
 */
export function assignHostesses(nights: HostingNight[], members: Hostess[]): Rota {
  const weights = weightsFor(nights.length, members)
  let best = { rota: nights.map(({ hostess }) => hostess), cost: Infinity }
  let tried = 0

  function search(barred: string[], kept: Map<number, string>, pairsKept: number[]): void {
    if (tried++ >= MOST_SOLUTIONS_TRIED) return
    const solution = solve(
      nights,
      members,
      weights,
      ({ id, blockedMonths }, night) =>
        !blockedMonths.includes(nights[night]?.month ?? 0) &&
        !barred.includes(`${night} ${id}`) &&
        (kept.get(night) ?? id) === id,
    )
    if (!solution || solution.cost + weights.running * pairsKept.length >= best.cost) return

    const { rota } = solution
    const isChosen = (night: number): boolean => nights[night]?.hostess === null && rota[night] !== null
    const pairs = [...rota.keys()].filter(
      (night) => isChosen(night) && isChosen(night + 1) && rota[night] === rota[night + 1],
    )
    const cost = solution.cost + weights.running * pairs.length
    if (cost < best.cost) best = { rota, cost }

    const first = pairs.find((night) => !pairsKept.includes(night))
    const hostess = first !== undefined && rota[first]
    if (!hostess) return
    const keepsFirst = new Map(kept).set(first, hostess)
    search([...barred, `${first + 1} ${hostess}`], keepsFirst, pairsKept)
    search([...barred, `${first} ${hostess}`], kept, pairsKept)
    search(barred, new Map(keepsFirst).set(first + 1, hostess), [...pairsKept, first])
  }

  search([], new Map(), [])
  return best.rota
}

/** The same hostesses in the same order, leaving a gap for one who has gone or cannot take her month. */
export function repeatOrder(nights: HostingNight[], members: Hostess[], order: Rota): Rota {
  return nights.map(({ month, hostess }, index) => {
    const member = members.find(({ id }) => id === order[index])
    return hostess ?? (member && !member.blockedMonths.includes(month) ? member.id : null)
  })
}

import { type Card, isBlank } from './cards'
import { byBuncos, type Leaders, leadersIn, playersOf } from './leaders'
import { giftCostsOf, prizesForPot, setAsideFrom, shareOf } from './payouts'
import {
  canBeShared,
  type Decision,
  isForFun,
  isSecondTraveler,
  type Prize,
  type PrizePlan,
  tieRuleOf,
} from './prizes'
import { sumOf } from './sum'

export type NightToSettle = {
  cards: Card[]
  rounds: number
  pot: number
  /** How many paid into the pot. */
  buyIns: number
  plan: PrizePlan
  traveler: string | null
  /** Everyone who took the traveler in the last round, where the tables reported it. */
  lastTakers?: string[]
  /** By prize id. */
  decisions: Record<string, Decision>
  /** Whether a second traveler waits for its holder to be named. Otherwise it goes with the first. */
  asksForHolders?: boolean
}

export type Outcome = {
  prize: Prize
  /**
   * `pooled` went into an earlier prize's split. `waiting` needs the hostess's decision,
   * and `held` depends on a prize that is waiting. `announced` went by a show of hands, and not by the cards.
   */
  status: 'won' | 'decided' | 'split' | 'pooled' | 'unwon' | 'waiting' | 'held' | 'announced'
  /** No card decides it: the hostess names its winner. */
  byName: boolean
  winners: string[]
  /** Cash for each winner. */
  each: number
  /** Who leads: everyone tied, or everyone in the draw. */
  between: string[]
  figure: number | null
  fewerBuncos?: string[]
  /** What each would get from a split, or null when there can be none. */
  share: number | null
}

export type Settlement = {
  /** In settling order: the list's order, with draws last. */
  outcomes: Outcome[]
  paid: Map<string, number>
  giftCosts: number
  setAside: number
  /** What the night adds to the kitty, or takes from it, apart from what is set aside. */
  remainder: number
}

export function isUnsettled({ status }: Outcome): boolean {
  return status === 'waiting' || status === 'held'
}

function standsApart({ category }: Prize): boolean {
  return category === 'traveler' || category === 'named'
}

/** Whether winning `earlier` puts a player out of `prize`. */
export function excludes(earlier: Prize, prize: Prize, plan: PrizePlan): boolean {
  if (prize.category === 'draw') return true
  if (standsApart(earlier) || standsApart(prize)) return false
  return plan.onePrizeEach || earlier.category === prize.category
}

/** The holder and, where the house splits it, whoever the hostess or else the tables say also took it in the last round. */
function travelerClaimants(
  prize: Prize,
  { traveler, lastTakers = [], plan, decisions }: NightToSettle,
): string[] {
  if (traveler === null) return []
  const decision = decisions[prize.id]
  const accounts = canBeShared(prize, plan)
    ? [decision && 'between' in decision ? decision.between : [], lastTakers]
    : []
  return accounts.find((players) => players.includes(traveler)) ?? [traveler]
}

function leadersFor(prize: Prize, cards: Card[], night: NightToSettle): Leaders {
  const { category } = prize
  switch (category) {
    case 'traveler': {
      const claimants = travelerClaimants(prize, night)
      return { players: playersOf(cards.filter(({ player }) => claimants.includes(player))), figure: null }
    }
    case 'most-wins': {
      const leaders = leadersIn(category, cards, night.rounds)
      return night.plan.buncosBreakTies ? byBuncos(leaders, cards) : leaders
    }
    case 'named':
    case 'draw':
      return { players: playersOf(cards), figure: null }
    default:
      return leadersIn(category, cards, night.rounds)
  }
}

function mayStillChange(prize: Prize, leaders: string[], earlier: Outcome): boolean {
  if (!isUnsettled(earlier) || leaders.length === 0) return false
  if (earlier.status === 'held' || earlier.prize.category === prize.category) return true
  return leaders.some((player) => earlier.between.includes(player))
}

/** A decision stands only while its winner is still among those tied and nobody has joined them. */
function standingDecision(decision: Decision | undefined, tied: string[]): Decision | undefined {
  if (!decision || !('between' in decision)) return undefined
  if (!tied.every((player) => decision.between.includes(player))) return undefined
  return decision.kind === 'split' || tied.includes(decision.winner) ? decision : undefined
}

export function mayWin({ sub }: Pick<Card, 'sub'>, { subsWin }: PrizePlan): boolean {
  return subsWin || !sub
}

function goesByName(prize: Prize, { plan, decisions, asksForHolders }: NightToSettle): boolean {
  if (!isSecondTraveler(prize, plan.prizes)) return prize.category === 'named'
  return asksForHolders === true || decisions[prize.id]?.kind === 'named'
}

function pooledInto(outcome: Outcome, pooled: Prize[]): Outcome[] {
  return [
    outcome,
    ...pooled.map((prize): Outcome => ({ ...outcome, prize, status: 'pooled', each: 0, share: null })),
  ]
}

/** Those who tie also pool the runner-up prizes that were given to no one. */
function settleAnnounced(prize: Prize, named: string[], runnersUp: Prize[], night: NightToSettle): Outcome[] {
  const winners = playersOf(
    night.cards.filter((card) => named.includes(card.player) && mayWin(card, night.plan)),
  )
  const pooled = runnersUp.slice(0, Math.max(0, winners.length - 1)).filter((later) => {
    const decision = night.decisions[later.id]
    return canBeShared(later, night.plan) && decision?.kind === 'announced' && decision.winners.length === 0
  })
  const share = winners.length > 1 ? shareOf([prize, ...pooled], winners.length, night.plan.unit) : null
  const each = winners.length === 1 && prize.reward === 'cash' ? prize.amount : (share ?? 0)
  return pooledInto(
    { prize, status: 'announced', byName: false, winners, each, between: winners, figure: null, share },
    share === null ? [] : pooled,
  )
}

/** `runnersUp` are the later prizes in the same category. A split returns their outcomes too. */
function settlePrize(prize: Prize, runnersUp: Prize[], settled: Outcome[], night: NightToSettle): Outcome[] {
  const { plan } = night
  const decision = night.decisions[prize.id]
  if (decision?.kind === 'announced') return settleAnnounced(prize, decision.winners, runnersUp, night)

  const byName = goesByName(prize, night)
  const earlier = settled.filter((outcome) => excludes(outcome.prize, prize, plan))
  const out = new Set(earlier.flatMap((outcome) => outcome.winners))
  const eligible = night.cards.filter((card) => !isBlank(card) && mayWin(card, plan) && !out.has(card.player))
  const { players: between, ...lead } = leadersFor(
    byName ? { ...prize, category: 'named' } : prize,
    eligible,
    night,
  )

  const unwon: Outcome = {
    prize,
    status: 'unwon',
    byName,
    winners: [],
    each: 0,
    between,
    ...lead,
    share: null,
  }
  const each = prize.reward === 'cash' ? prize.amount : 0

  if (earlier.some((outcome) => mayStillChange(prize, between, outcome)))
    return [{ ...unwon, status: 'held' }]
  if (byName) {
    if (decision?.kind !== 'named') return [{ ...unwon, status: 'waiting' }]
    const winners = between.filter((player) => player === decision.winner)
    return [winners.length > 0 ? { ...unwon, status: 'decided', winners, each } : unwon]
  }
  if (between.length === 0) return [unwon]
  if (between.length === 1) return [{ ...unwon, status: 'won', winners: between, each }]

  const pooled = runnersUp.slice(0, between.length - 1)
  const share = prize.category === 'draw' ? null : shareOf([prize, ...pooled], between.length, plan.unit)
  const choice = standingDecision(decision, between)
  if (choice?.kind === 'roll-off' || choice?.kind === 'draw') {
    return [{ ...unwon, status: 'decided', winners: [choice.winner], each, share }]
  }
  const alwaysSplits = prize.category === 'traveler' || isForFun(prize)
  const splits = choice?.kind === 'split' || alwaysSplits || tieRuleOf(plan) === 'split'
  if (!splits || share === null) return [{ ...unwon, status: 'waiting', share }]
  return pooledInto({ ...unwon, status: 'split', winners: between, each: share, share }, pooled)
}

export function settlePrizes(night: NightToSettle): Settlement {
  const isDraw = (prize: Prize): number => Number(prize.category === 'draw')
  const order = [...prizesForPot(night.plan, night.pot, night.buyIns)].sort(
    (one, other) => isDraw(one) - isDraw(other),
  )

  const outcomes: Outcome[] = []
  order.forEach((prize, index) => {
    if (outcomes.some((outcome) => outcome.prize === prize)) return
    // A further traveler prize is for another toy, and so is no runner-up's.
    const runnersUp = order
      .slice(index + 1)
      .filter(({ category }) => category === prize.category && category !== 'traveler')
    outcomes.push(...settlePrize(prize, runnersUp, outcomes, night))
  })
  outcomes.sort((one, other) => order.indexOf(one.prize) - order.indexOf(other.prize))

  const paid = new Map<string, number>()
  for (const { winners, each } of outcomes) {
    if (each > 0) for (const player of winners) paid.set(player, (paid.get(player) ?? 0) + each)
  }
  const setAside = setAsideFrom(night.plan, night.pot, night.buyIns)
  const left = night.pot - setAside - sumOf([...paid.values()], Number)
  const giftCosts = night.plan.hostessKeepsPot ? Math.max(0, left) : giftCostsOf(order)
  return { outcomes, paid, giftCosts, setAside, remainder: left - giftCosts }
}

/** A split counts once for each player, however many prizes were pooled for it. */
export function prizesByWinner({ outcomes }: Settlement): Map<string, Outcome[]> {
  const won = new Map<string, Outcome[]>()
  for (const outcome of outcomes.filter(({ status }) => status !== 'pooled'))
    for (const winner of outcome.winners) won.set(winner, [...(won.get(winner) ?? []), outcome])
  return won
}

export function prizesWonBy(player: string, settlement: Settlement): Outcome[] {
  return prizesByWinner(settlement).get(player) ?? []
}

import { formatMoney } from '@/lib/base/text/money'
import { capitalized, listed } from '@/lib/base/text/words'
import { type Category, type Decision, FIGURE_OF, type Prize, type Reward } from '@/lib/bunco/prizes'
import type { Outcome } from '@/lib/bunco/settle'
import type { Change } from '@/lib/core/history/record-history'
import { nameIn } from '@/lib/core/records/night'
import type { Contest } from '@/lib/core/records/night-results'
import { amountOf } from '@/lib/core/words/cards'

export const CATEGORY_WORDS: Record<Category, string> = {
  'most-wins': 'Most wins',
  'most-losses': 'Most losses',
  'most-buncos': 'Most Buncos',
  'most-babies': 'Most babies',
  'most-wipe-outs': 'Most wipe-outs',
  'most-takes': 'Took the traveler most often',
  'high-score': 'Most points',
  'fewest-wins': 'Fewest wins',
  'low-score': 'Fewest points',
  even: '50/50: wins and losses even',
  traveler: 'Has the traveler at the end',
  named: 'Named by the hostess',
  draw: 'Drawn from those who won nothing',
}

export const REWARD_WORDS: Record<Reward, string> = { cash: 'Cash', 'gift-card': 'Gift card', gift: 'Gift' }

export const ANY_GIFT = 'a gift'

/** "$30", "$10 coffee gift card", "a candle". */
export function describeReward({ reward, amount, gift }: Prize, currency: string): string {
  if (reward === 'gift') return gift || ANY_GIFT
  const money = formatMoney(amount, currency)
  return reward === 'cash'
    ? money
    : [money, gift, /card/i.test(gift) ? '' : 'gift card'].filter(Boolean).join(' ')
}

export function sortedNames(night: Contest, players: string[]): string[] {
  return players.map((player) => nameIn(night, player)).sort()
}

/** What the leader has, such as "13 wins". */
function lead({ prize, figure, fewerBuncos = [] }: Outcome, night: Contest): string {
  if (night.isSeason && prize.category === 'high-score') return 'the season’s standings'
  const field = FIGURE_OF[prize.category]
  if (!field || figure === null) return 'breaking even'
  const beaten = listed(sortedNames(night, fewerBuncos))
  return amountOf(field, figure) + (beaten && `, with more Buncos than ${beaten}`)
}

function whyUnwon({ prize, byName }: Outcome, night: Contest): string {
  const decision = night.decisions[prize.id]
  if (prize.category === 'traveler' && !byName) {
    return night.traveler ? `${nameIn(night, night.traveler)} has it, but can’t win a prize` : 'nobody has it'
  }
  if (decision?.kind !== 'named')
    return prize.category === 'draw' ? 'everyone has already won something' : 'nobody qualified'
  return decision.winner
    ? `${nameIn(night, decision.winner)} was named, but can’t win a prize`
    : 'the hostess named no one'
}

function reason(outcome: Outcome, night: Contest): string {
  const { prize, status, between, winners, each } = outcome
  const names = (players: string[]): string => listed(sortedNames(night, players))
  if (status === 'held') return 'waits for another prize to be settled'
  if (status === 'unwon') return whyUnwon(outcome, night)
  if (status === 'pooled') return 'shared out with the prize above it'
  if (status === 'announced' && winners.length === 0) return 'the hostess named no one'
  if (status === 'announced')
    return winners.length > 1 && each > 0
      ? `a tie, ${formatMoney(each, night.currency)} each`
      : 'named by the hostess'
  const tie =
    prize.category === 'traveler' ? 'each took it in the last round' : `tied on ${lead(outcome, night)}`
  if (status === 'split') return each > 0 ? `${tie}, ${formatMoney(each, night.currency)} each` : tie

  switch (prize.category) {
    case 'traveler':
      if (!outcome.byName && between.length > 1)
        return `${names(between)} ${tie}${status === 'waiting' ? '' : ', and rolled off'}`
      return status === 'waiting' ? 'the hostess says who has this one' : 'had it at the last bell'
    case 'named':
      return status === 'waiting' ? 'the hostess names the winner' : 'named by the hostess'
    case 'draw':
      if (status === 'won') return 'the only one who won nothing else'
      return `${status === 'waiting' ? 'to be drawn' : 'drawn'} from the ${between.length} who won nothing else`
    default:
      if (status === 'won') return prize.category === 'even' ? 'broke even' : lead(outcome, night)
      if (status === 'waiting') return `${names(between)} are tied on ${lead(outcome, night)}`
      return `${lead(outcome, night)}, and won the roll-off with ${names(between.filter((player) => !winners.includes(player)))}`
  }
}

/** Why the prize went where it did: "13 wins", "Tied on 3 Buncos, $7.50 each". */
export function describeOutcome(outcome: Outcome, night: Contest): string {
  return capitalized(reason(outcome, night))
}

export function describeRewardAndCost(prize: Prize, currency: string): string {
  if (prize.percent)
    return `${prize.percent}% of the pot${prize.amount > 0 ? `, ${formatMoney(prize.amount, currency)}` : ''}`
  const cost =
    prize.reward === 'gift' && prize.amount > 0 ? `, costing ${formatMoney(prize.amount, currency)}` : ''
  return describeReward(prize, currency) + cost
}

/** What a prize is for, unless its name says so already. */
export function categoryBeside({ name, category }: Prize): string | undefined {
  return CATEGORY_WORDS[category].toLowerCase() === name.toLowerCase() ? undefined : CATEGORY_WORDS[category]
}

function describeDecision(decision: Decision | undefined, night: Contest): string | undefined {
  if (!decision) return undefined
  if (decision.kind === 'split') return 'split'
  const winners = decision.kind === 'announced' ? decision.winners : decision.winner ? [decision.winner] : []
  const names = listed(winners.map((player) => nameIn(night, player))) || 'no one'
  return decision.kind === 'roll-off' || decision.kind === 'draw'
    ? `${names} won the ${decision.kind}`
    : `${names} named`
}

/** For history. */
export function decisionChange(night: Contest, prize: Prize, decision: Decision | undefined): Change {
  return {
    subject: prize.name,
    before: describeDecision(night.decisions[prize.id], night),
    after: describeDecision(decision, night),
  }
}

const UNRANKED: Partial<Record<Category, string>> = {
  named: 'Special prize',
  draw: 'Door prize',
  traveler: 'The traveler',
}

/** A prize's own name may hold an amount or a surname, so it goes by its category. */
export function publicPrizeName(category: Category, isRunnerUp: boolean): string {
  return UNRANKED[category] ?? `${CATEGORY_WORDS[category]}${isRunnerUp ? ', runner-up' : ''}`
}

import { formatDate } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { counted, listed, uncapitalized, yesOrNo } from '@/lib/base/text/words'
import { prizesForPot } from '@/lib/bunco/payouts'
import { isForFun, type PrizePlan, type ShareSize, tieRuleOf, usesMoney } from '@/lib/bunco/prizes'
import type { HouseRules, Rotation, TravelerRule } from '@/lib/bunco/rules'
import { FULL_NIGHT } from '@/lib/bunco/stakes'
import { tableName } from '@/lib/bunco/tables'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { categoryBeside, describeReward, describeRewardAndCost } from '@/lib/features/prizes/words'

export const ROTATION_WORDS: Record<Rotation, string> = {
  'winners-down': 'Winners go to the next table; losers stay',
  'winners-up': 'Winners go toward the head table; losers stay',
  'losers-down': 'Losers go to the next table; winners stay',
  'losers-up': 'Losers go toward the head table; winners stay',
  ladder: 'Winners climb; the head table’s losers go last',
  'up-down': 'Winners go up; losers go down',
}

export const PARTNERS_WORDS = { true: 'We play in pairs', false: 'None: each rolls for herself' }

export const TRAVELER_WORDS: Record<TravelerRule, string> = {
  bunco: 'A Bunco',
  'three-of-a-kind': 'Any three of a kind',
  'wipe-out': 'A wipe-out',
  none: 'We have no traveler',
}

export const AT_BELL_WORDS: Record<HouseRules['atBell'], string> = {
  stop: 'Stop rolling',
  'finish-turn': 'Finish the turn',
}

export const GHOST_BUNCO_WORDS: Record<HouseRules['ghostBunco'], string> = {
  nobody: 'Counts for nobody',
  partner: 'Counts for its partner',
}

export const TABLE_NAMING_WORDS: Record<HouseRules['tableNaming'], string> = {
  numbered: 'Head Table, Table 2, Table 3',
  'high-middle-low': 'High, Middle, Low',
}

export const TIES_WORDS: Record<PrizePlan['ties'], string> = {
  split: 'Split the prize',
  'roll-off': 'Roll off',
}

/** Each rule in words, by its label: for members to read, and for history to compare. */
export function describeRules(rules: HouseRules): Record<string, string> {
  const tables = Math.max(3, rules.tableNames.length)
  return {
    Rounds: `${rules.rounds}`,
    ...(!rules.partners && { Partners: PARTNERS_WORDS.false }),
    'Numbers to roll for': `${rules.targets.join(', ')}, repeating`,
    Points: `Bunco ${rules.buncoPoints}, baby ${rules.babyPoints}, bell at ${rules.bellPoints}`,
    'At the bell': AT_BELL_WORDS[rules.atBell],
    'Three ones wipe out': yesOrNo(rules.wipeOut),
    Traveler:
      rules.traveler === 'none'
        ? 'None'
        : `${TRAVELER_WORDS[rules.traveler]} takes the ${rules.travelerName}`,
    ...(rules.partners && { 'A ghost’s Bunco': GHOST_BUNCO_WORDS[rules.ghostBunco] }),
    'On the card': listed(['Wins', 'Losses', ...rules.counts.map((count) => FIELD_LABELS[count])]),
    'Between rounds': ROTATION_WORDS[rules.rotation],
    Tables: Array.from({ length: tables }, (_, index) => tableName(index + 1, tables, rules)).join(', '),
  }
}

/** "$2 each" or "10%". */
export function describeShare(size: ShareSize, currency: string): string {
  return 'each' in size ? `${formatMoney(size.each, currency)} each` : `${size.percent}%`
}

export function describePrizePlan(plan: PrizePlan, currency: string): Record<string, string> {
  const prizes = plan.prizes.map((prize) => {
    const why = uncapitalized(categoryBeside(prize) ?? '')
    return `${prize.name}${why ? ` (${why})` : ''}: ${describeRewardAndCost(prize, currency)}`
  })
  const whoWins = {
    Prizes: prizes.join('\n') || 'None',
    ...(plan.bringsGifts && { Gifts: 'Everyone brings one' }),
    ...(plan.buncosBreakTies && { 'A tie on wins': 'Goes to whoever has more Buncos' }),
    Ties: plan.prizes.every(isForFun)
      ? 'Share the prize'
      : TIES_WORDS[usesMoney(plan) ? tieRuleOf(plan) : 'roll-off'],
    'One prize each': yesOrNo(plan.onePrizeEach),
    'Subs may win': yesOrNo(plan.subsWin),
  }
  if (!usesMoney(plan)) return whoWins
  return {
    'Buy-in': formatMoney(plan.buyIn, currency),
    'A sub’s buy-in is paid by': plan.subOwes ? 'The sub' : 'The member',
    'A member who is away, with no sub': plan.absentOwes ? 'Still pays her buy-in' : 'Pays nothing',
    ...(plan.setAside.length > 0 && {
      'Set aside from each pot': plan.setAside
        .map((share) => `${describeShare(share, currency)} for ${share.name}`)
        .join('\n'),
    }),
    ...(plan.hostessKeepsPot && {
      'The buy-ins': 'Go to the hostess for food and gifts, after any cash prizes',
    }),
    ...whoWins,
    ...(plan.sharesTraveler && { 'The traveler’s cash': 'Shared by everyone who took it in the last round' }),
    'Cash prizes': plan.scale ? 'Go up and down with how many play' : 'Stay the same however many play',
    'Shares round down to': formatMoney(plan.unit, currency),
  }
}

/** The commonest night that isn't full, which shows how the amounts round. */
export function describeForEleven(plan: PrizePlan, currency: string): string {
  const prizes = prizesForPot(plan, (FULL_NIGHT - 1) * plan.buyIn, FULL_NIGHT - 1)
  return `For example, with eleven players: ${prizes.map((prize) => `${prize.name} ${describeReward(prize, currency)}`).join(', ')}.`
}

export const HOW_GIFTS_ARE_PICKED =
  'The prize winners pick a gift first, then the rest by wins and Buncos. Lots are drawn for those who are level.'

/** How the prizes are settled, for the printouts. */
export function howPrizesGo(plan: PrizePlan, currency: string): string[] {
  const rounding = plan.unit > 1 ? `, rounded down to ${formatMoney(plan.unit, currency)}` : ''
  const hasGifts = plan.prizes.some(({ reward }) => reward !== 'cash')
  return [
    ...(plan.buncosBreakTies ? ['A tie on wins goes to whoever has more Buncos.'] : []),
    tieRuleOf(plan) === 'split' && usesMoney(plan)
      ? `Players who tie split the prize${rounding}.${hasGifts ? ' For a gift, they roll off.' : ''}`
      : `Players who tie ${plan.prizes.every(isForFun) ? 'share the prize' : 'roll off'}.`,
    ...(plan.sharesTraveler ? ['Everyone who takes the traveler in the last round shares its cash.'] : []),
    plan.onePrizeEach
      ? 'One prize each, from the top of the list. A traveler or a prize that the hostess names doesn’t count as one.'
      : 'One player can win several prizes.',
    ...(plan.bringsGifts ? [HOW_GIFTS_ARE_PICKED] : []),
    ...(plan.subsWin ? [] : ['Subs can’t win prizes.']),
  ]
}

/** The game under these rules, for someone who has never played. */
export function howToPlay(rules: HouseRules, rounds: number): string[] {
  return [
    `${rules.partners ? 'You and the player opposite are a team' : 'You roll for yourself'}. Take turns rolling three dice, and keep rolling for as long as you score.`,
    `Each round has a number to roll for: ${rules.targets.join(', ')}, and round again, for ${counted(rounds, 'round')}. Each die that shows it is 1 point.`,
    `Three of that number is a Bunco, for ${rules.buncoPoints} points: shout it, and count it on your card. Three of another number is a baby, for ${rules.babyPoints}.${rules.wipeOut ? ` But three ones, unless you are rolling for ones, wipe out your ${rules.partners ? 'team’s ' : ''}points for the round.` : ''}`,
    `The head table rings the bell at ${rules.bellPoints}. Then ${AT_BELL_WORDS[rules.atBell].toLowerCase()}. The ${rules.partners ? 'team that is ahead' : 'highest score at each table'} wins, and a level table plays on until one leads.`,
    `Mark W or L on your card. ${ROTATION_WORDS[rules.rotation]}.${rules.partners ? ' Everyone takes a new partner.' : ''}`,
    ...(rules.traveler === 'none'
      ? []
      : [`${TRAVELER_WORDS[rules.traveler]} takes the ${rules.travelerName} from whoever has it.`]),
    ...(rules.partners
      ? [
          `An empty seat is a ghost, and its partner rolls for it. A ghost’s Bunco scores for the team, and on the cards ${GHOST_BUNCO_WORDS[rules.ghostBunco].toLowerCase()}.`,
        ]
      : []),
  ]
}

/** `dates` are the coming nights that have their own copy. */
export function describeWhatStays(dates: string[]): string {
  const always = 'A change never alters a night that already has scores or money.'
  if (dates.length === 0) return always
  const nights = listed(dates.map((date) => formatDate(date, 'short')))
  return `${always} To change ${nights} too, open that night: it has its own rules and prizes.`
}

import { counted } from '@/lib/base/text/words'
import type { Source } from '@/lib/bunco/cards'
import type { Problem, WinsProblem } from '@/lib/bunco/checks'
import { nameIn, type NightRecord } from '@/lib/core/records/night'

export const SOURCE_WORDS: Record<Source, string> = {
  hostess: 'The hostess has',
  player: 'She typed',
  marks: 'She marked',
  table: 'The tables have',
}

function describeWins({ kind, wins, least, most, round }: WinsProblem): string {
  const tooMany = kind === 'too-many-wins'
  const expected = least === most ? `${most}` : tooMany ? `at most ${most}` : `at least ${least}`
  const sum = `${round === null ? 'The wins' : `In round ${round} the wins`} add up to ${wins} and should be ${expected}.`
  const slip = tooMany ? 'a loss marked as a win' : 'a win marked as a loss'
  return `${sum} ${(tooMany ? wins - most : least - wins) === 1 ? 'One card' : 'Some cards'} may have ${slip}.`
}

export function describeProblem(
  problem: Problem,
  night: Pick<NightRecord, 'attendees' | 'rounds' | 'rules'>,
): string {
  const { travelerName } = night.rules
  switch (problem.kind) {
    case 'long-card':
      return `${nameIn(night, problem.player)}’s card has ${problem.length} rounds, but you played only ${night.rounds}.`
    case 'long-ghost-card':
      return `A ghost has ${problem.wins} wins, but you played only ${counted(night.rounds, 'round')}.`
    case 'short-card':
      return `${nameIn(night, problem.player)}’s card ${problem.blank ? 'is missing' : `has ${problem.length} of the ${night.rounds} rounds`}.`
    case 'too-many-wins':
    case 'too-few-wins':
      return describeWins(problem)
    case 'sat-out':
      return problem.written === 0
        ? `Between them, people sat out ${counted(problem.expected, 'round')}. Type each one’s under Sat out, or they count as losses.`
        : `The rounds sat out add up to ${problem.written} and should be ${problem.expected}.`
    case 'losses-needed':
      return `${nameIn(night, problem.player)} missed part of the night, so type her losses too. Otherwise the rounds she missed count as lost.`
    case 'traveler-without-bunco':
      return `${nameIn(night, problem.player)} has the ${travelerName}, but no Bunco on her card.`
    case 'bunco-without-traveler':
      return `Someone rolled a Bunco, but nobody has the ${travelerName}.`
  }
}

export function describeDroppedRounds({ round, rounds }: Pick<NightRecord, 'round' | 'rounds'>): string[] {
  return round - 1 > rounds
    ? [`The tables played ${round - 1} rounds, and those after round ${rounds} don’t count.`]
    : []
}

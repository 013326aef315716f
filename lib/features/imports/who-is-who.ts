import { personKey } from '@/lib/base/text/names'
import type { RowAt } from './corrections'
import type { ListedPerson } from './listed-person'
import { type Known, type Match, matchName, roleIn } from './names'
import { findNamesakes, type Written, overlap } from './same-woman'

import { SAME_AS, type Newcomer, NEWCOMER_WORDS } from './words'

export type NameChoice = {
  person: ListedPerson
  /** A player's id, a kind of newcomer, or `SAME_AS` and another name. Empty while it is a question that she has not answered. */
  is: string
  match?: Match
  /** Other names in the file that may be hers. */
  namesakes: string[]
  /** Her row, in a list of people. */
  at?: RowAt
}

export type Candidate = ListedPerson & Written & { at?: RowAt }

type Rules = {
  /** What a newcomer is, unless the file says. Her occasions include those of her other names. */
  propose(occasions: Set<string>): Newcomer
  /** Whether two names that could be one woman's are, as far as anything but the names can tell. */
  areOne(short: Candidate, full: Candidate): boolean | undefined
}

/** The name that a choice comes down to, by way of any that it is the same as. Those are always fuller, so this ends. */
export function fullestOf(choice: NameChoice, all: NameChoice[]): NameChoice {
  const other = choice.is.startsWith(SAME_AS) && all.find(({ person }) => SAME_AS + person.name === choice.is)
  return other ? fullestOf(other, all) : choice
}

function newcomerKind({ name, role: words }: ListedPerson, otherwise: Newcomer): Newcomer {
  const { role, retired } = roleIn(words)
  if (/^(the )?ghost\W*\d*$/i.test(name)) return 'skip'
  if (retired) return 'retired'
  if (role && role !== 'member') return 'sub'
  return role && otherwise === 'sub' ? 'member' : otherwise
}

/** Matches each name against the roster and the file's other names. `who` are her own answers. */
export function chooseNames(
  candidates: Candidate[],
  roster: Known[],
  who: Record<string, string>,
  { propose, areOne }: Rules,
): NameChoice[] {
  const byKey = new Map(candidates.map((candidate) => [personKey(candidate.name), candidate]))
  const namesakes = findNamesakes(candidates, (short, full) => areOne(short, full) === false)
  const choices = candidates.map((candidate): NameChoice => {
    const { occasions, at, ...person } = candidate
    const playedBeside = ({ name }: Known): boolean =>
      overlap(occasions, byKey.get(personKey(name))?.occasions)
    const match = matchName(person, roster, playedBeside)
    const { fuller = [], likely } = (!match?.sure && namesakes.get(person.name)) || {}
    const full = byKey.get(personKey(fuller[0] ?? ''))
    const others = fuller.filter(
      (name) => !roster.some((player) => personKey(player.name) === personKey(name)),
    )
    const answers: string[] = [
      ...Object.keys(NEWCOMER_WORDS),
      ...roster.map(({ id }) => id),
      ...others.map((name) => SAME_AS + name),
    ]
    const answer = answers.find((each) => Object.hasOwn(who, person.name) && each === who[person.name])
    const proposal = match?.sure
      ? match.player.id
      : !match && likely && full && areOne(candidate, full)
        ? SAME_AS + full.name
        : (match ?? others[0])
          ? ''
          : 'member'
    return { person, at, match, namesakes: others, is: answer ?? proposal }
  })

  const occasionsOf = new Map<NameChoice, string[]>()
  for (const [index, choice] of choices.entries()) {
    const woman = fullestOf(choice, choices)
    occasionsOf.set(woman, [...(occasionsOf.get(woman) ?? []), ...(candidates[index]?.occasions ?? [])])
  }
  return choices.map((choice) =>
    choice.is === 'member' && who[choice.person.name] !== 'member'
      ? { ...choice, is: newcomerKind(choice.person, propose(new Set(occasionsOf.get(choice)))) }
      : choice,
  )
}

import { type Column, ranked, shareOf, shareWhere } from '@/lib/base/spreadsheets/columns'
import type { Judged } from './column-choices'
import { describeColumn } from './findings'
import { roleNamedBy } from './role-marks'

export type NameField = 'name' | 'first' | 'last'

/** A heading that says that its column is about somebody or something else. */
export const NOT_HER_OWN =
  /\b(emergency|spouse|husband|partner|kids?|child(ren)?|referred|invited|(sub|subbing|subbed|in) for|nick ?name|middle|maiden|phonetic|user ?name|company|organi[sz]ation|assistant|venmo|zelle|pay ?pal|fax|id|birth\w*)\b/

const PERSON =
  '(player|member|contact|guest|host|hostess|sub|substitute|regular|alternate|attendee|participant|lady|ladie)(e?s)?'
const PLAINLY_NAMES = new RegExp(`^((what is |what s )?your |${PERSON} (s )?)?(full ?|display )?names?$`)
const OF_PEOPLE = new RegExp(`^(${PERSON}|who|who are you)( \\d+)?$|\\byour (\\w+ ){0,3}name\\b|^name\\b`)

const NOT_A_PERSON =
  /\b(city|town|place|location|where|notes?|comments?|remarks?|favou?rite|bring\w*|theme|item)\b/

function partNamedBy(words: string): NameField {
  const [first, last] = [
    /\b(first|given|fore) ?name\b|^(first|given|f ?name)$/,
    /\b(last|family|sur) ?name\b|^(last|family|l ?name)$/,
  ].map((pattern) => pattern.test(words))
  const isWhole = /\bfirst\b/.test(words) && /\blast\b/.test(words)
  return isWhole ? 'name' : first ? 'first' : last ? 'last' : 'name'
}

/** 2 for a heading that says "names" and nothing else, 1 for a word for people, and -1 for one about something else. */
export function nameClue(words: string): number {
  if (NOT_HER_OWN.test(words)) return /^your (full )?name\b/.test(words) ? 1 : -1
  if (PLAINLY_NAMES.test(words) || partNamedBy(words) !== 'name') return 2
  return OF_PEOPLE.test(words) ? 1 : NOT_A_PERSON.test(words) ? -1 : 0
}

/** April, May and June are people, unless most of the column is months. Under "Name", so is almost anything. */
export function holdsNames(column: Column): boolean {
  const [clue, months] = [nameClue(column.words), shareOf(column, 'month')]
  const others = (clue > 1 || months <= 0.5 ? months : 0) + (clue > 0 ? shareOf(column, 'text') : 0)
  return clue >= 0 && shareOf(column, 'name') + others >= 0.5 && shareWhere(column.values, roleNamedBy) <= 0.5
}

export function holdsFullNames({ values }: Column): boolean {
  return shareWhere(values, (value) => /^\p{Lu}\S* \p{Lu}/u.test(value)) >= 0.5
}

export function holdsNotes(column: Column): boolean {
  return nameClue(column.words) < 0 || (nameClue(column.words) === 0 && !holdsFullNames(column))
}

/** Marks the names: those with the plainest heading. With none, people differ from row to row, as towns do not. */
export function markNames<Field>(columns: Judged<Field | NameField>[]): void {
  const candidates = columns.filter(holdsNames)
  const variety = ({ values }: Column): number => new Set(values).size
  const [best, rival] = ranked(
    candidates,
    (column) => 1000 * nameClue(column.words) + variety(column) * (holdsFullNames(column) ? 2 : 1),
  )
  if (!best) return
  const parts = candidates.filter(({ words }) => nameClue(words) > 0 && partNamedBy(words) !== 'name')
  const [first, last] = candidates
  const areBare = candidates.every((column) => nameClue(column.words) === 0 && !holdsFullNames(column))
  if (parts.length > 0 && candidates.length > 1) {
    for (const part of parts) part.field = partNamedBy(part.words)
    if (!parts.some(({ field }) => field === 'first')) {
      const others = candidates.find(({ field, words }) => !field && nameClue(words) > 0)
      if (others) others.field = 'name'
    }
  } else if (areBare && first && last?.index === first.index + 1) {
    const question = `Is ${describeColumn(first)} the first name, and ${describeColumn(last)} the last?`
    Object.assign(first, { field: 'first', question: first.heading ? question : undefined })
    last.field = 'last'
  } else {
    best.item.field = 'name'
    if (rival && best.score < 1000 && 2 * rival.score > best.score)
      best.item.question = `Are the names in ${describeColumn(best.item)}? They could be in ${describeColumn(rival.item)}.`
  }
}

export function joinedName(cell: (field: NameField) => string): string {
  const [first, last] = [cell('first') || cell('name'), cell('last')]
  return !cell('first') && first.includes(last) ? first : `${first} ${last}`.trim()
}

import { counted, listed } from '@/lib/base/text/words'
import { FIELD_LABELS } from '@/lib/core/words/cards'

/** Begins the answer that a name is the same woman as another in the file. */
export const SAME_AS = 'same as '

/** What a name can be besides someone on the roster. */
export const NEWCOMER_WORDS = {
  member: 'A new member',
  sub: 'A new sub',
  retired: 'A former member',
  skip: 'Leave her out',
}
export type Newcomer = keyof typeof NEWCOMER_WORDS

const IN_ANY_FILE = {
  '': 'Left out',
  name: 'Name',
  first: 'First name',
  last: 'Last name',
  role: 'Member or sub',
  note: 'Notes, which may say “sub”',
}

/** What a column can be. */
export const COLUMN_WORDS = {
  people: {
    ...IN_ANY_FILE,
    email: 'E-mail',
    mobile: 'Mobile',
    phone: 'Other phone',
    phoneLabel: 'Which phone it is',
    address: 'Address',
    birthday: 'Birthday',
  },
  results: {
    ...IN_ANY_FILE,
    date: 'Date, or day of the month',
    month: 'Month',
    year: 'Year',
    time: 'Time',
    ...FIELD_LABELS,
    round: 'One round, W or L',
    subFor: 'Sub for',
    sub: 'The sub who played for her',
    counts: 'Counts in the standings',
    hostess: 'Hostess',
    winner: 'Winner of a prize',
    prize: 'Name of the prize',
  },
}
export type PeopleField = Exclude<keyof typeof COLUMN_WORDS.people, ''>
export type ResultField = Exclude<keyof typeof COLUMN_WORDS.results, ''>

export function describeRows(nights: number, players: number, details = 0, areTotals = false): string {
  const counts = Object.entries({ night: nights, player: players, 'contact detail': details })
  const words = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
  return listed(areTotals && nights > 0 ? ['the season’s totals', ...words.slice(1)] : words)
}

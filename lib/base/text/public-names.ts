import { faceOf, type Looks } from './faces'
import type { Person } from './names'

const TITLE = /^(mrs?|ms|miss|dr|jr|sr)$/i
/** Written with the family name first, and no space. */
const FAMILY_NAME_FIRST = /^[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]{2,}$/u
/** The joins in "Ann-Park", "AnnPark" and "KWhitmore". */
const JOIN = /\p{Pd}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u

/** All that may be shown of the first name, and the surname, which may not. */
function partsOf(name: string): { first: string; surname: string } {
  const typed = name
    .replace(/\(.*?\)|\S*[@\d]\S*/g, ' ')
    .split(',')
    .reverse()
    .join(' ')
    .split(/[^\p{L}\p{M}\p{Pd}'’]+/u)
    .filter((word) => /^\p{L}/u.test(word))
  const untitled = typed.filter((word) => !TITLE.test(word))
  const [only = ''] = untitled
  if (untitled.length === 1 && FAMILY_NAME_FIRST.test(only))
    return { first: [...only].slice(1).slice(-2).join(''), surname: '' }
  // After a title, a name that stands alone is a surname.
  if (untitled.length === 1 && typed.length > 1) return { first: '', surname: only }
  const words = untitled.length === 1 ? only.split(JOIN).filter(Boolean) : untitled
  const [first = 'Someone', ...others] = words
  return {
    first: [...first].length === 1 && others.length > 0 ? `${first}.` : first,
    surname: others.at(-1) ?? '',
  }
}

/** Never the whole of a surname, however short. */
function shortened(name: string, letters: number): string {
  const { first, surname } = partsOf(name)
  const kept = [...surname].slice(0, Math.max(1, Math.min(letters, [...surname].length - 1))).join('')
  return [first, kept && `${kept}.`].filter(Boolean).join(' ')
}

/**
 * "Ann P." for Ann Park, by her id. Two who would be the same get a second letter, "Ann Pa." and "Ann Pe.", or
 * failing that a number, in the order that they joined.
 */
export function publicNames(people: Person[]): (id: string) => string {
  const everyone = [...new Map(people.map(({ id, name }) => [id, name]))]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([id, name]) => ({ id, short: shortened(name, 1), longer: shortened(name, 2) }))
  const shown = new Map(
    everyone.map((person) => {
      const alike = everyone.filter(({ short }) => short === person.short)
      if (alike.length === 1) return [person.id, person.short]
      const isEnough = new Set(alike.map(({ longer }) => longer)).size === alike.length
      return [person.id, isEnough ? person.longer : `${person.short} (${alike.indexOf(person) + 1})`]
    }),
  )
  return (id) => shown.get(id) ?? 'Someone'
}

/** Her colour is the one that the group knows. Her initials show no more than her public name does. */
export function publicFace(name: string): Looks {
  return { initials: faceOf(shortened(name, 1)).initials, colour: faceOf(name).colour }
}

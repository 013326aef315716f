import { faceOf, type Looks } from './faces'
import type { Person } from './names'

const TITLE = /^(mrs?|ms|miss|dr|jr|sr)$/i
/** Written with the family name first, and no space. */
const FAMILY_NAME_FIRST = /^[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]{2,}$/u
/** The joins in "Ann-Park", "AnnPark" and "KWhitmore". */
const JOIN = /\p{Pd}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u
/** What may follow a name and is no part of it. */
const LETTERS_AFTER = /^(RN|NP|PA|MD|DO|DDS|DVM|CPA|MBA|JD|PhD|EdD|Esq|II|III|IV)$/
const INITIALS = /^\p{Lu}{2}$|^\p{L}\p{M}*$/u

function wordsOf(text: string): string[] {
  return text.split(/[^\p{L}\p{M}\p{Pd}'’]+/u).filter((word) => /^\p{L}/u.test(word))
}

/** "Park, Ann" is turned round. In "Mary Smith, RN" the name is whole before its comma, and the rest is dropped. */
function inSpokenOrder(name: string): string[] {
  const [before = '', ...after] = name.replace(/\(.*?\)|\S*[@\d]\S*/g, ' ').split(',')
  const isLetters = (text: string): boolean => LETTERS_AFTER.test(text.replaceAll('.', '').trim())
  const words = wordsOf(before)
  // Letters that are all there is beside a surname are her initials.
  const named = after.filter((text, index) => !isLetters(text) || (index === 0 && words.length < 2))
  return [
    ...named.reverse().flatMap(wordsOf),
    ...words.filter((word, index) => index < 2 || !isLetters(word)),
  ]
}

type Parts = { first: string; surname: string }

function partsOf(name: string): Parts {
  const typed = inSpokenOrder(name)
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

/** Nothing tells "Linda K." from "Kowalski L.", so of a name that ends in an initial only initials are shown. */
function publicPartsOf(name: string): Parts {
  const { first, surname } = partsOf(name)
  return { first: first && INITIALS.test(surname) ? `${[...first][0]}.` : first, surname }
}

/** Never the whole of a surname, however short. */
function shortened({ first, surname }: Parts, letters: number): string {
  const kept = [...surname].slice(0, Math.max(1, Math.min(letters, [...surname].length - 1))).join('')
  return [first, kept && `${kept}.`].filter(Boolean).join(' ')
}

/** Two who would be the same get a second letter, "Ann Pa." and "Ann Pe.", or else a number, in the order that they joined. */
function toldApart(people: Person[], split: (name: string) => Parts): (id: string) => string {
  const everyone = [...new Map(people.map(({ id, name }) => [id, split(name)]))]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([id, parts]) => ({ id, short: shortened(parts, 1), longer: shortened(parts, 2) }))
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

/** "Ann P." for Ann Park, by her id, for the group's own pages where there is little room. */
export function shortNames(people: Person[]): (id: string) => string {
  return toldApart(people, partsOf)
}

/** The same for strangers' eyes, until an organizer chooses another. */
export function publicNames(people: Person[]): (id: string) => string {
  return toldApart(people, publicPartsOf)
}

/** Her colour is the one that the group knows. Her initials show no more than her public name does. */
export function publicFace(name: string, chosen?: string | null): Looks {
  return {
    initials: faceOf(chosen ?? shortened(publicPartsOf(name), 1)).initials,
    colour: faceOf(name).colour,
  }
}

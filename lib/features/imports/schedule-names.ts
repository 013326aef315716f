import { groupsOf } from '@/lib/base/lists'
import { firstName, personKey } from '@/lib/base/text/names'
import { isShortFor } from './names'

/** `unread` is the rest of the line. */
export type Hosts = {
  hostess?: string
  coHostesses: string[]
  unread: string
  isUnsure: boolean
  namesSomeone: boolean
}

const WORDS = /\p{L}[\p{L}\p{M}]*(?:[-'’](?!s\b)\p{L}+)*\.?/gu

// Each name on the roster is first replaced by its number between these marks.
const NAME = "⟦\\d+⟧(?:['’]s(?: house| home| place)?)?"
const NAMES = `(${NAME}(?: ?(?:[&/+]|and|with) ?${NAME})*)`
const LIST = `(${NAME}(?: ?(?:[&/+,]|and) ?${NAME})*)`
const CO = 'co ?-? ?host(?:ess)?(?:e?s)?\\b'
const HOST = 'host(?:ess)?(?:e?s)?'

const CO_HOSTESSES = new RegExp(
  `${CO} ?[:=\\p{Pd}] ?${LIST}|${NAMES}[ ,(]*${CO}(?! ?:)\\)?|${CO} ${LIST}`,
  'iu',
)
const HOSTESS = new RegExp(
  `(?:${HOST} ?[:=\\p{Pd}]|hosted by) ?${LIST}|${NAMES}[ ,(]*(?:is |will )?(?:${HOST}|hosting)\\b(?! ?:)\\)?|${HOST} ${LIST}|(?:\\bat|@) (?=⟦\\d+⟧['’]s)${NAMES}`,
  'iu',
)
const FIRST_ON_LINE = new RegExp(`^[^\\p{L}\\d⟦]*(?:(?:bun[ck]o )?(?:at|@) )?${NAMES}`, 'iu')
const ON_ITS_OWN = new RegExp(`(?:[,;|\\t\\p{Pd}@]| at) ?${NAMES}(?= ?(?:$|[,;|\\t(\\p{Pd}]))`, 'iu')

/** `byFirstName` spares trying every player against every word. */
export type Roster = { names: string[]; byFirstName: Map<string, string[]> }

export function rosterOf(names: string[]): Roster {
  const keyOf = (name = ''): string => personKey(firstName(name))
  return { names, byFirstName: new Map(groupsOf(names, keyOf).map((alike) => [keyOf(alike[0]), alike])) }
}

/** A whole name, or a first name that only one player has. "Tess Jones" is not Tess Marlow. */
function withNamesMarked(line: string, { names, byFirstName }: Roster): string {
  const words = [...line.matchAll(WORDS)]
  let [marked, done] = ['', 0]
  for (const [at, { index, 0: word }] of words.entries()) {
    const roster = byFirstName.get(personKey(word))
    if (index < done || !roster) continue
    const runs = [3, 2, 1].flatMap((count) => {
      const last = words[at + count - 1]
      const run = last && line.slice(index, last.index + last[0].length)
      return run && !/[^\p{L}\p{M} .'’-]|--| -|- /u.test(run) ? run : []
    })
    for (const run of runs) {
      const exact = roster.filter((name) => personKey(name) === personKey(run))
      const [only, another] = exact.length > 0 ? exact : roster.filter((name) => isShortFor(run, name))
      const hasOtherSurname =
        exact.length === 0 &&
        !/\p{L}{3}\.$/u.test(run) &&
        /^ (?!Co\b|Host)\p{Lu}\p{Ll}+(?![\p{L}:])/u.test(line.slice(index + run.length))
      if (!only || another || hasOtherSurname) continue
      marked += `${line.slice(done, index)}⟦${names.indexOf(only)}⟧`
      done = index + run.length
      break
    }
  }
  return marked + line.slice(done)
}

/** The hostess is whoever is called that, or stands first on the line. Further along it, she is only proposed. */
export function hostsIn(line: string, roster: Roster): Hosts {
  const marked = withNamesMarked(line.replace(/[⟦⟧]/g, ''), roster)
  let rest = marked
  const take = (pattern: RegExp): string[] | undefined => {
    const [found] = pattern.exec(rest) ?? []
    if (found) rest = rest.replace(found, ' ')
    return found?.match(/\d+(?=⟧)/g)?.map((number) => roster.names[Number(number)] ?? '')
  }
  const coHostesses = take(CO_HOSTESSES) ?? []
  const sure = take(HOSTESS) ?? take(FIRST_ON_LINE)
  const [hostess, ...others] = sure ?? take(ON_ITS_OWN) ?? []
  return {
    hostess,
    coHostesses: [...others, ...coHostesses],
    unread: rest
      .replace(/⟦(\d+)⟧/g, (_, number: string) => roster.names[Number(number)] ?? '')
      .replace(/\s+/g, ' ')
      .replaceAll('; ;', ';')
      .replace(/^[^\p{L}\d(]+|[^\p{L}\d).!?]+$/gu, ''),
    isUnsure: !sure && hostess !== undefined,
    namesSomeone: marked.includes('⟦'),
  }
}

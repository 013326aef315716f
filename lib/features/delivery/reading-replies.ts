// What a text that was sent back means. Only what is plainly a yes or a no is taken for one.
import { nameKey } from '@/lib/base/text/names'

/** An iPhone sends a tap on a message as a text that quotes it. */
const REACTION =
  /^((Liked|Loved|Disliked|Laughed at|Emphasized|Questioned)|Reacted \S+ to|Removed .{1,25} from) [“"]/u

const ANSWER =
  /^(?:(?<yes>1|y|yes|yep|yeah|yup)|2|n|no|nope)(?![\p{L}\p{N}]|[:/.'-][\p{L}\p{N}])(?<rest>.*)$/su
/** "No problem" and "2 of us" are no answers, so with no punctuation between, only these words may follow. */
const GOES_ON =
  /^ *($|\n|[^\p{L}\p{N}\s]|(see|sorry|thanks?|please|i|we|can'?t|cannot|count|looking|out|away|yes|no)\b)/u
const HEDGED = /\?|\b(maybe|might|if|unless|or|probably|not sure|don'?t know)\b/
const AGAINST_YES = /\b(2|no|not|nope|sorry|away|out of town|cannot|won'?t|can'?t(?! wait))\b/
const AGAINST_NO =
  /\b(1|yes|problem|worries|i can(?!'?t| not)|(i'?ll|will) (be there|come)|(i'?m|am|are) coming|see you there)\b/

export function isReaction(text: string): boolean {
  return REACTION.test(text.trim())
}

/** Undefined where it is unclear. */
export function yesOrNoIn(text: string): boolean | undefined {
  const plain = text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^[^\p{L}\p{N}]+/u, '')
  const { yes, rest } = ANSWER.exec(plain)?.groups ?? {}
  if (rest === undefined || !GOES_ON.test(rest) || HEDGED.test(rest)) return undefined
  return (yes ? AGAINST_YES : AGAINST_NO).test(rest) ? undefined : yes !== undefined
}

/**
 * For a phone that several share: "Ann 1", "1 Ann", "Ann 1, Bea 2" or "both yes". Answers with what each of `names`
 * said, in their order, or with nothing if any part is unclear.
 */
export function answersByName(text: string, names: string[]): (boolean | undefined)[] {
  const words = text.split(/[\s,;:"“”]+/).filter(Boolean)
  // An answer that stands alone before the name is read as following it.
  const isAnswerFirst = yesOrNoIn(words[0] ?? '') !== undefined
  if (isAnswerFirst) words.push(words.shift() ?? '')
  const parts: { whose: string[]; words: string[] }[] = []
  while (words.length > 0) {
    const name = [...names, 'both'].find(
      (each) => nameKey(words.slice(0, each.split(' ').length).join(' ')) === nameKey(each),
    )
    if (name) parts.push({ whose: name === 'both' ? names : [name], words: [] })
    const taken = words.splice(0, name?.split(' ').length ?? 1)
    if (parts.length === 0) return []
    if (!name) parts.at(-1)?.words.push(...taken)
  }
  const said = parts.map(({ whose, words }) => ({ whose, yes: yesOrNoIn(words.join(' ')) }))
  if ((isAnswerFirst && said.length > 1) || said.some(({ yes }) => yes === undefined)) return []
  return names.map((name) => said.findLast(({ whose }) => whose.includes(name))?.yes)
}

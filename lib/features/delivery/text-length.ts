import anyAscii from 'any-ascii'

/** Two joined segments of the GSM alphabet. One character outside it would cut each segment to 67. */
const TWO_SEGMENTS = 306

/** Twilio takes at most 1,600 characters. */
const TEN_SEGMENTS = 1530

const OUTSIDE_GSM = /[^\n -Z_a-z£¥èéùìòÇØøÅåÆæßÉ¡ÄÖÑÜ§¿äöñüà]/gu
const LOOKALIKES: Record<string, string> = { '[': '(', ']': ')', '€': 'EUR ' }
/** These would be spelled out by name. */
const PICTURES = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}/gu

function toGsm(text: string): string {
  return text
    .normalize()
    .replace(PICTURES, '')
    .replace(OUTSIDE_GSM, (letter) => LOOKALIKES[letter] ?? anyAscii(letter).replace(OUTSIDE_GSM, ''))
    .replace(/ {2,}/g, ' ')
    .trim()
}

/** After the last whole sentence that fits, or else the last whole word. */
function cutTo(room: number, words: string): string {
  const [sentences] = /^.*[.!?](?=\s)/s.exec(words.slice(0, room + 1)) ?? []
  return sentences ?? `${words.slice(0, Math.max(0, room - 2)).replace(/\s*\S*$/, '')}...`
}

/** The words give way, and the ending, which has the link, never does. */
export function fitToText(words: string, ending: string): string {
  const [start, end] = [toGsm(words), toGsm(ending)]
  const room = TWO_SEGMENTS - (end ? end.length + 1 : 0)
  return `${start.length <= room ? start : cutTo(room, start)} ${end}`.trim()
}

/** For words of which none may be lost. Undefined where they are too many. */
export function wholeText(words: string, ending: string): string | undefined {
  const text = toGsm(`${words} ${ending}`)
  return text.length <= TEN_SEGMENTS ? text : undefined
}

/** Two joined segments of the GSM alphabet. One character outside it would cut each segment to 67. */
const TWO_SEGMENTS = 306

/** Twilio takes at most 1,600 characters. */
const TEN_SEGMENTS = 1530

const OUTSIDE_GSM = /[^\n -Z_a-z£¥èéùìòÇØøÅåÆæßÉ¡ÄÖÑÜ§¿äöñüà]/gu
const LOOKALIKES: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '[': '(',
  ']': ')',
  '€': 'EUR ',
}

function toGsm(text: string): string {
  return text
    .replace(OUTSIDE_GSM, (letter) => LOOKALIKES[letter] ?? letter.normalize('NFKD').replace(OUTSIDE_GSM, ''))
    .replace(/ {2,}/g, ' ')
    .trim()
}

/** The words give way, and the ending, which has the link, never does. */
export function fitToText(words: string, ending: string): string {
  const [start, end] = [toGsm(words), toGsm(ending)]
  const room = TWO_SEGMENTS - (end ? end.length + 1 : 0)
  const cut = start.length <= room ? start : `${start.slice(0, Math.max(0, room - 3)).trimEnd()}...`
  return `${cut} ${end}`.trim()
}

/** For words of which none may be lost. Undefined where they are too many. */
export function wholeText(words: string, ending: string): string | undefined {
  const text = toGsm(`${words} ${ending}`)
  return text.length <= TEN_SEGMENTS ? text : undefined
}

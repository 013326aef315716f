/** No row of ours has an object or a list in fewer characters than this, nor a value in fewer than the other. */
const CHARACTERS_FOR = { container: 32, value: 4 }

/** What any text is allowed, however short. */
const ALLOWANCE = 100_000

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}')

/** `take` is given each character or byte in turn, and answers false once there is too much. */
type Meter = { take(code: number): boolean; depth(): number }

export function jsonMeter(length: number, widths: number[]): Meter {
  let containers = ALLOWANCE + length / CHARACTERS_FOR.container
  let values = ALLOWANCE + length / CHARACTERS_FOR.value
  const outer: number[] = []
  let room = 1
  let isInString = false
  let isEscaped = false
  return {
    depth: () => outer.length,
    take(code) {
      if (isEscaped) isEscaped = false
      else if (code === QUOTE) isInString = !isInString
      else if (isInString) isEscaped = code === BACKSLASH
      else if (code === COMMA) return --room > 0 && --values >= 0
      else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        const width = widths[outer.length]
        if (width === undefined || --containers < 0) return false
        outer.push(room)
        room = width
      } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) room = outer.pop() ?? 1
      return true
    },
  }
}

/**
 * Whether it is safe to parse. `{}` is two bytes in a file and far more in memory, so JSON from outside is
 * measured first. `widths` is the most entries in a list or an object at each depth, and nothing may lie deeper.
 */
export function isJsonWithin(text: string, widths: number[]): boolean {
  const meter = jsonMeter(text.length, widths)
  for (let at = 0; at < text.length; at++) if (!meter.take(text.charCodeAt(at))) return false
  return true
}

import { isOnlyDate, isOnlyMonth, looksLikeDate } from '@/lib/base/spreadsheets/dates'
import { monthNamed } from '@/lib/base/text/typed-dates'

// What a row with no scores can say about the rows below it.

/** "Away until Feb 20" is about some other day. */
const REMARK =
  /\b(until|till|back|away|since|next|due|updated|as of|printed|typed|entered|revised|paid|owes|birthday)\b/i

/** What is in brackets after a date is about that same night, as in "Oct 22 (moved from Oct 15)". */
export function withoutBrackets(text: string): string {
  return text.replace(/(\d) ?\(.*/, (whole, digit: string, at: number) =>
    looksLikeDate(text.slice(0, at + 1)) ? digit : whole,
  )
}

export function isRemark(text: string): boolean {
  return REMARK.test(withoutBrackets(text))
}

/** Among other words a date has a month's name, or marks between its figures. "Ann had 12 and 6 and 2" is none. */
export function holdsDate(cell: string): boolean {
  if (!looksLikeDate(cell)) return false
  const isMarked = /\d[/.-]\d/.test(cell) || (cell.match(/[a-z]{3,}/gi) ?? []).some(monthNamed)
  return isMarked || isOnlyDate(cell)
}

/** "February 2026" or "February at Joy's". April, May or Jan alone may be someone who was away. */
export function beginsAnotherMonth(cell: string): boolean {
  const [, word = '', rest = ''] = /^([a-z]+)\b[^\w@]*(.*)$/i.exec(cell) ?? []
  if (!monthNamed(word)) return false
  return rest
    ? isOnlyMonth(cell) || /^(at\b|@|bun[ck]o)/i.test(rest)
    : !/^(jan|mar|april|may|june|august)$/i.test(word)
}

export function saysTotals(text: string): boolean {
  return /\b(totals?|standings|so far|to date|ytd|leader ?board)\b/i.test(text)
}

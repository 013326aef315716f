import { isOnlyDate, isOnlyMonth, looksLikeDate } from '@/lib/base/spreadsheets/dates'
import { monthNamed } from '@/lib/base/text/typed-dates'

// What a row with no scores can say about the rows below it.

/** "Away until Feb 20" is about some other day. */
const REMARK =
  /\b(until|till|back|away|since|next|due|updated|as of|printed|typed|entered|revised|paid|owes|birthday)\b/i

/** What is in brackets after a date is about that same night. */
export function isRemark(text: string): boolean {
  return REMARK.test(text.replace(/(\d) ?\(.*/, '$1'))
}

export function holdsDate(cell: string): boolean {
  return looksLikeDate(cell) && (isOnlyDate(cell) || /[a-z]{3}.*\d|\d\/\d/i.test(cell))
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

import { formatDate, formatMoment, todayIn } from '@/lib/base/text/dates'
import { formatMoney } from '@/lib/base/text/money'
import { capitalized } from '@/lib/base/text/words'
import { balanceOf, type Line, outstanding } from '@/lib/bunco/kitty'
import type { NamedLine } from './books'
import { type Entry, LET_OFF } from './entries'
import type { HandOver, Holding } from './holdings'

const KIND_WORDS: Record<string, string> = {
  'buy-in': 'Buy-in',
  prize: 'Prize',
  'gift-cost': 'Paid back for gifts',
}

function purposeOf({ kind, name, note, nightDate, collectionId, isWriteOff, isForFood }: Entry): string {
  if (kind === 'other') return nightDate ? `The party on ${formatDate(nightDate, 'short')}` : note
  const ownPart = collectionId && (isWriteOff ? 'Her part' : 'Paid in')
  const food = kind === 'gift-cost' && isForFood && 'For food and gifts'
  return [ownPart || food || KIND_WORDS[kind], name].filter(Boolean).join(': ')
}

export function describeEntry(entry: Entry): string {
  if (!entry.reversesId) return purposeOf(entry)
  return `Correction, undoing ${entry.isWriteOff ? 'the write-off of ' : ''}“${purposeOf(entry)}”`
}

/** "+$5", or for what is no cash, "$5 written off". */
export function describeAmount({ amount, isWriteOff, reversesId, note }: Entry, currency: string): string {
  if (!isWriteOff) return signedMoney(amount, currency)
  return `${formatMoney(Math.abs(amount), currency)} ${reversesId ? 'no longer ' : ''}${note === LET_OFF ? 'let off' : 'written off'}`
}

export function describeWhoAndWhen(
  { date, recordedBy, recordedAt }: Pick<Entry, 'date' | 'recordedBy' | 'recordedAt'>,
  timeZone: string,
): string {
  const recorded = `${recordedBy}, ${formatMoment(recordedAt, timeZone)}`
  return date === todayIn(timeZone, recordedAt)
    ? recorded
    : `${formatDate(date, 'short')}. Recorded by ${recorded}`
}

export function signedMoney(amount: number, currency: string): string {
  return `${amount < 0 ? '−' : amount > 0 ? '+' : ''}${formatMoney(Math.abs(amount), currency)}`
}

/** "Owes $5", "Was handed $15 too much", "Paid $3, and $2 was written off". */
export function describeLine(line: NamedLine, currency: string): string {
  const { due, paid, writtenOff } = line
  if (writtenOff === 0) return describeCash(line, currency)
  const amount = formatMoney(Math.abs(writtenOff), currency)
  const said = line.isLetOff ? `was let off ${amount}` : `${amount} was written off`
  if (paid === 0 && outstanding(line) === 0) return line.isLetOff ? capitalized(said) : said
  return `${describeCash({ ...line, due: due - writtenOff, writtenOff: 0 }, currency)}, and ${said}`
}

export function describeLines(lines: NamedLine[], currency: string): string {
  return lines.map((line) => describeLine(line, currency)).join('. ')
}

function describeCash(line: NamedLine, currency: string): string {
  const money = (amount: number): string => formatMoney(Math.abs(amount), currency)
  const { kind, due, paid } = line
  const left = outstanding(line)
  if (kind === 'buy-in') {
    if (left === 0) return `Paid ${money(paid)}`
    if (line.isEarly) return `${money(left)}${paid === 0 ? '' : ' more'} on the night`
    return `${left > 0 ? 'Owes' : 'Is owed back'} ${money(left)}${paid === 0 ? '' : `, having paid ${money(paid)}`}`
  }
  const reason = kind === 'prize' ? '' : line.isForFood ? ' for food and gifts' : ' for gifts'
  if (left === 0) return `Was handed ${money(paid)}${reason}`
  if (paid === 0) return `Is due ${money(due)}${reason}`
  return `Was handed ${money(left)} too ${left > 0 ? 'much' : 'little'}${reason}`
}

/** "$65 to come in and $55 to hand out". */
export function describeSettling(lines: Line[], currency: string): string {
  const { owedToIt, owedByIt } = balanceOf(lines, 0)
  return Object.entries({ 'to come in': owedToIt, 'to hand out': owedByIt })
    .flatMap(([way, total]) => (total > 0 ? `${formatMoney(total, currency)} ${way}` : []))
    .join(' and ')
}

/** "Bea handed $25 to Dot". */
export function describeHandOver(
  { from, to, amount }: Pick<HandOver, 'from' | 'to' | 'amount'>,
  currency: string,
): string {
  const money = formatMoney(amount, currency)
  if (from && to) return `${from.name} handed ${money} to ${to.name}`
  return to
    ? `${money} of the kitty was put down as held by ${to.name}`
    : `${money} of what was spent came from ${from?.name}’s cash`
}

export function describeHolding({ holder, amount }: Holding, currency: string): string {
  const money = formatMoney(Math.abs(amount), currency)
  if (holder) return amount < 0 ? `Has paid out ${money} of her own` : `Holds ${money}`
  return amount < 0
    ? `${money} was spent, and nobody is down as paying it`
    : `Nobody has said who holds this ${money}`
}

const number = new Intl.NumberFormat('en')
const list = new Intl.ListFormat('en', { type: 'conjunction' })

/** "1 win", "13 wins". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${number.format(count)} ${count === 1 ? one : many}`
}

/** "Ann, Bea, and Cat". */
export function listed(items: string[]): string {
  return list.format(items)
}

const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })

export function ordinal(rank: number): string {
  return `${rank}${ORDINAL_SUFFIXES[ordinals.select(rank)] ?? 'th'}`
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function firstFew(lines: string[], most = 20): string[] {
  return lines.length > most ? [...lines.slice(0, most), `And ${lines.length - most} more like that.`] : lines
}

export function yesOrNo(on: boolean): string {
  return on ? 'Yes' : 'No'
}

export function namesOf(named: { name: string }[]): string {
  return listed(named.map(({ name }) => name))
}

/** For a sentence that now follows a name. */
export function uncapitalized(words: string): string {
  return words.charAt(0).toLowerCase() + words.slice(1)
}

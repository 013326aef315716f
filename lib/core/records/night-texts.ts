/** What is written about a night, with what history calls it. Each is a column of `Night`, and a field of its form. */
export const NIGHT_TEXTS = { theme: 'Theme', cover: 'Cover', notes: 'Notes' }

export type NightText = keyof typeof NIGHT_TEXTS
export type NightTexts = Record<NightText, string>

export const TEXT_FIELDS = Object.keys(NIGHT_TEXTS) as NightText[]

export function forEachText<T>(valueOf: (field: NightText) => T): Record<NightText, T> {
  return Object.fromEntries(TEXT_FIELDS.map((field) => [field, valueOf(field)])) as Record<NightText, T>
}

export function textsOf(night: NightTexts): NightTexts {
  return forEachText((field) => night[field])
}

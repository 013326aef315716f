/** One row of "Who hosts when". `coHostessIds` have spaces between them, and `note` is what her list said besides. */
export type RotaRow = {
  date: string
  hostessId: string | null
  coHostessIds: string
  time?: string | null
  note?: string
}

/** By the night's id, or by a key that begins with `NEW_ROW` while it is only proposed. */
export type RotaRows = Record<string, RotaRow>

export const NEW_ROW = 'new-'

/** Chosen in place of a hostess, it leaves a proposed night out. */
export const NO_NIGHT = 'no-night'

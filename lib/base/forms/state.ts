export type FormState = {
  ok: boolean
  message?: string
  /** By field name. */
  errors?: Record<string, string>
  /** What was typed, for a refused form that was sent before the page's scripts had loaded. With `ok`, a proposal that is not saved yet. */
  values?: Record<string, string>
  /** What someone else has saved in the fields that she changed too. */
  clashes?: Record<string, string>
  /** Every clash so far, as JSON. It is sent back with the form, and hers is then saved. */
  told?: string
  /** For typed totals: each card's version now, by player. */
  versions?: Record<string, number>
}

export type FormAction = (previous: FormState | null, form: FormData) => Promise<FormState>

export const SUBMISSION_FIELD = 'submission'
export const SHOWN_FIELD = 'shownValues'
export const TOLD_FIELD = 'toldValues'

/** On every answer to a queued tap, so that the phone can tell the site's from a wifi sign-in page's. */
export const ANSWERED_HEADER = 'x-head-table'

/** How long a queued tap waits before it is sent again. */
export const RETRY_MS = 3000

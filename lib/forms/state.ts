export type FormState = {
  ok: boolean
  message?: string
  /** By field name. */
  errors?: Record<string, string>
  /** What was typed, for a refused form that was sent before the page's scripts had loaded. */
  values?: Record<string, string>
  /** For typed totals: each card's version now, by player. */
  versions?: Record<string, number>
}

export type FormAction = (previous: FormState | null, form: FormData) => Promise<FormState>

export const SUBMISSION_FIELD = 'submission'

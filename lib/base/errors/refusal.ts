/** For the refusals that the code itself acts on, so that their words can change freely. */
export type RefusalCode = 'no-access' | 'not-understood' | 'wrong-key'

/** A "no" that the person can act on. Its words are shown as they are. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    message: string,
    /** The form field to show it at. */
    readonly field?: string,
    readonly code?: RefusalCode,
  ) {
    super(message)
  }
}

/** By its tag, since `instanceof` fails between the launcher and Next's bundles. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal'
}

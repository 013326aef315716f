/** Why something was refused. Code and tests go by this, so that the words can change freely. */
export type RefusalCode =
  | 'no-access'
  | 'not-understood'
  | 'wrong-key'
  | 'wrong-password'
  | 'suspended'
  | 'not-confirmed'
  | 'not-invited'
  | 'not-hers'
  | 'not-let-in'
  | 'too-many-tries'
  | 'dead-link'
  | 'gone'
  | 'not-on-roster'
  | 'not-playing'
  | 'changed'
  | 'done-already'
  | 'taken'
  | 'same-name'
  | 'seated-already'
  | 'dates-clash'
  | 'too-early'
  | 'too-late'
  | 'game-begun'
  | 'wrong-status'
  | 'wrong-kind'
  | 'has-record'
  | 'has-money'
  | 'needs-successor'
  | 'needs-hostess'
  | 'needs-traveler'
  | 'needs-answer'
  | 'too-few'
  | 'full'
  | 'not-enough-money'
  | 'over-limit'
  | 'unreadable'
  | 'damaged'
  | 'newer-release'
  | 'unreachable'
  | 'bucket-refused'
  | 'no-bucket'
  | 'against-rules'
  | 'bad-entry'

/** A "no" that the person can act on. Its words are shown as they are. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: RefusalCode,
    message: string,
    /** The form field to show it at. */
    readonly field?: string,
  ) {
    super(message)
  }
}

/** By its tag, since `instanceof` fails between the launcher and Next's bundles. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal'
}

/** What the site asks before a serious step, on a page of its own. */
export type Question = {
  /** "Delete this night?" */
  title: string
  /** What will happen, a sentence or two each. */
  consequences: string[]
  /** The words on the button that goes ahead. */
  yes: string
}

/**
 * Returns only if the person has said yes to this very question. Otherwise it throws, which undoes the transaction
 * that it is in, and she is asked. So if the consequences change while she is reading them, she is asked again.
 */
export type Ask = (question: Question) => void

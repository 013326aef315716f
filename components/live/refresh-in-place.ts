import { unstable_isUnrecognizedActionError } from 'next/navigation'
import { refreshPage } from '@/lib/web/refresh-action'

function hasUnsentTyping(): boolean {
  return document.querySelector('form [data-typed]') !== null
}

/** Marks each field as she types in it. Answers with a function that stops doing so. */
export function watchTyping(): () => void {
  const mark = ({ target }: Event): void =>
    void (
      target instanceof HTMLElement &&
      target.matches('[name]:not([name=""])') &&
      target.toggleAttribute('data-typed', true)
    )
  document.addEventListener('input', mark)
  return () => document.removeEventListener('input', mark)
}

/**
 * Brings the page up to date and leaves her typing alone. With no signal it does nothing. After an upgrade the page has
 * to load again, which waits if she has typed something: sending that form loads it.
 */
export function refreshInPlace(): Promise<void> {
  return refreshPage().catch((error: unknown) => {
    if (unstable_isUnrecognizedActionError(error) && !hasUnsentTyping()) location.reload()
  })
}

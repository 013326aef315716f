import { unstable_isUnrecognizedActionError } from 'next/navigation'
import { refreshEveryPage, refreshPage } from '@/lib/web/refresh-action'
import { fetchedPages } from './fetched-pages'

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
 * Brings the page up to date and leaves her typing alone. With no signal or no database it does nothing, and answers
 * false. After an upgrade the page has to load again, which waits if she has typed something: sending that form loads it.
 *
 * Next prefers a copy that was fetched ahead even to a newer answer, and can only drop all such copies at once.
 */
export async function refreshInPlace({
  dropsCopies = fetchedPages.has(location.pathname),
} = {}): Promise<boolean> {
  try {
    return await (dropsCopies ? refreshEveryPage() : refreshPage())
  } catch (error) {
    if (unstable_isUnrecognizedActionError(error) && !hasUnsentTyping()) location.reload()
    return false
  }
}

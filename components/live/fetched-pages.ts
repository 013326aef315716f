// Next keeps a page that was fetched ahead for five minutes, or until a form is sent. It does not hear of taps.
import { refreshEveryPage } from '@/lib/web/refresh-action'

/** The paths of the pages that Next has kept. */
export const fetchedPages = new Set<string>()

/** For a tap, which may change any of them. With no signal this fails, so the queue does it again after sending. */
export function dropFetchedPages(): void {
  if (fetchedPages.size > 0) refreshEveryPage().catch(() => {})
}

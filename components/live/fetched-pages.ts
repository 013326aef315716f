// Next keeps a page that was fetched ahead for five minutes, or until a form is sent. It does not hear of taps.
import { refreshEveryPage } from '@/lib/web/refresh-action'

/** The paths of the pages that it has. */
export const fetchedPages = new Set<string>()

/** With no signal they are kept, and the tap that is then sent late drops them. */
export function dropFetchedPages(): void {
  if (fetchedPages.size > 0) refreshEveryPage().catch(() => {})
}

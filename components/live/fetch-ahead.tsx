'use client'

import { usePathname, useRouter } from 'next/navigation'
import { useEffect, useLayoutEffect } from 'react'
import { fetchedPages } from './fetched-pages'
import { refreshInPlace } from './refresh-in-place'

/** The page that she is looking at comes first, and a run of changes is followed by one fetch. */
const QUIET_MS = 1000

type Options = NonNullable<Parameters<ReturnType<typeof useRouter>['prefetch']>[1]>

/** Keeps the page at `path` ready for as long as this is on the screen. */
export function FetchAhead({ path }: { path: string }): null {
  const [router, here] = [useRouter(), usePathname()]
  useEffect(() => {
    if (path === here) return
    let [timer, isWanted] = [setTimeout(fetchPage, QUIET_MS), true]
    function onInvalidate(): void {
      fetchedPages.delete(path)
      if (isWanted) timer = setTimeout(fetchPage, QUIET_MS)
    }
    function fetchPage(): void {
      fetchedPages.add(path)
      router.prefetch(path, { kind: 'full', onInvalidate } as Options)
    }
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [router, path, here])
  return null
}

/** Someone else may have changed a page since it was fetched, so it is fetched again as soon as it is shown. */
export function RefreshOnArrival(): null {
  const here = usePathname()
  useLayoutEffect(() => {
    if (!fetchedPages.has(here)) return
    const main = document.querySelector('main')
    const settle = (): void => main?.removeAttribute('aria-busy')
    main?.setAttribute('aria-busy', 'true')
    void refreshInPlace().then(settle)
    return settle
  }, [here])
  return null
}

'use client'

import { usePathname, useRouter } from 'next/navigation'
import { useEffect, useLayoutEffect } from 'react'
import { groupPath } from '@/lib/web/paths'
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

/** The site's state just before Next last dropped its copies, and so before any that it has now. */
let stateOfCopies: string | undefined

async function refreshIfChanged(groupId: string, path: string): Promise<void> {
  const state = await fetch(`/api${groupPath(groupId, 'state')}`)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined)
  if (location.pathname !== path || (state !== undefined && state === stateOfCopies)) return
  if (await refreshInPlace({ dropsCopies: true })) stateOfCopies = state
}

/** For a link to the page that she is on, which Next answers with its copy although the address stays the same. */
export function refreshIfHere(groupId: string, path: string): void {
  if (location.pathname === path && fetchedPages.has(path)) void refreshIfChanged(groupId, path)
}

/** Someone else may have changed a page since it was fetched, so the site is asked as soon as it is shown. */
export function RefreshOnArrival({ groupId }: { groupId: string }): null {
  const here = usePathname()
  useLayoutEffect(() => {
    if (!fetchedPages.has(here)) return
    const main = document.querySelector('main')
    const settle = (): void => main?.removeAttribute('aria-busy')
    main?.setAttribute('aria-busy', 'true')
    void refreshIfChanged(groupId, here).then(settle)
    return settle
  }, [here, groupId])
  return null
}

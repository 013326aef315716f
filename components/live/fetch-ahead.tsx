'use client'

import { useParams, usePathname, useRouter } from 'next/navigation'
import { useEffect, useLayoutEffect } from 'react'
import { groupPath } from '@/lib/web/paths'
import { fetchedPages } from './fetched-pages'
import { refreshInPlace } from './refresh-in-place'

/** The page that she is looking at comes first, and a run of changes is followed by one fetch. */
const QUIET_MS = 1000

type Options = NonNullable<Parameters<ReturnType<typeof useRouter>['prefetch']>[1]>

/** Null with no signal, or once she is no longer let in. */
function readState(groupId: string): Promise<string | null> {
  return fetch(`/api${groupPath(groupId, 'state')}`)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null)
}

/** The pages that are fetched together ask once. */
let stateBeingRead: Promise<string | null> | undefined

/** Keeps the page at `path` ready for as long as this is on the screen. */
export function FetchAhead({ path }: { path: string }): null {
  const [router, here, { groupId }] = [useRouter(), usePathname(), useParams<{ groupId: string }>()]
  useEffect(() => {
    if (path === here) return
    let [timer, isWanted] = [setTimeout(fetchPage, QUIET_MS), true]
    function onInvalidate(): void {
      fetchedPages.delete(path)
      if (isWanted) timer = setTimeout(fetchPage, QUIET_MS)
    }
    async function fetchPage(): Promise<void> {
      if (!fetchedPages.has(path)) {
        const state = await (stateBeingRead ??= readState(groupId).finally(
          () => (stateBeingRead = undefined),
        ))
        if (!isWanted) return
        fetchedPages.set(path, state)
      }
      router.prefetch(path, { kind: 'full', onInvalidate } as Options)
    }
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [router, path, here, groupId])
  return null
}

/** Someone else may have changed a page since it was fetched, so as it is shown, the site is asked whether anything has changed. */
export function RefreshOnArrival(): null {
  const [here, { groupId }] = [usePathname(), useParams<{ groupId: string }>()]
  useLayoutEffect(() => {
    const stateWas = fetchedPages.get(here)
    if (stateWas === undefined) return
    const main = document.querySelector('main')
    const settle = (): void => main?.removeAttribute('aria-busy')
    main?.setAttribute('aria-busy', 'true')
    void readState(groupId).then(async (state) => {
      if (state === null || state !== stateWas) await refreshInPlace()
      settle()
    })
    return settle
  }, [here, groupId])
  return null
}

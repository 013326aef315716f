'use client'

import { useEffect } from 'react'
import { storedValue } from '@/components/ui/stored-value'

/** Only over HTTPS. A private window refuses, and the site works all the same while there is a signal. */
export function startWorker(): Promise<ServiceWorkerRegistration | undefined> | undefined {
  return navigator.serviceWorker
    ?.register('/service-worker.js')
    .then(() => navigator.serviceWorker.ready)
    .catch(() => undefined)
}

/** Has the service worker keep this page and its files, so that it reloads with no connection. */
export function KeepOffline(): null {
  useEffect(() => {
    const files = performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((url) => url.includes('/_next/static/'))
    const page = location.href
    void startWorker()?.then((worker) => worker?.active?.postMessage([page, ...files]))
  }, [])
  return null
}

/** Has it keep tonight's card before she has opened it, since the signal may be gone by then. */
export function KeepCardReady({ path }: { path: string }): null {
  useEffect(() => {
    const page = location.origin + path
    void startWorker()?.then(async (worker) => {
      if (worker && !(await caches.match(page))) worker.active?.postMessage([page])
    })
  }, [path])
  return null
}

export type ComingNights = { group: string; nights: { overAt: number; lines: string[] }[] }

/** By group. `public/offline.js` reads it. */
const comingNights = storedValue<Record<string, ComingNights>>('coming-nights', {})

/** Leaves the date and address on the phone, for the page that shows with no signal. */
export function KeepComingNights({ groupId, coming }: { groupId: string; coming: ComingNights }): null {
  useEffect(() => {
    comingNights.update((others) => ({ ...others, [groupId]: coming }))
    void startWorker()
  }, [groupId, coming])
  return null
}

/** Whoever has been signed out must not find her card or anyone's address again by going offline. */
export function ForgetOffline(): null {
  useEffect(() => {
    comingNights.update(() => ({}))
    // The name is the service worker's. Plain-http wifi has no caches.
    globalThis.caches?.delete('scorecard').catch(() => {})
  }, [])
  return null
}

'use client'

import { useEffect } from 'react'
import { storedValue } from '@/components/ui/stored-value'
import { refreshInPlace, watchTyping } from './refresh-in-place'

const STALE_AFTER_MS = 30_000

function renewSignInDaily(): void {
  const [renewedOn, today] = [storedValue('renewed-on', ''), new Date().toDateString()]
  if (renewedOn.get() === today) return
  fetch('/api/session', { method: 'POST' }).then(
    ({ ok }) => ok && renewedOn.update(() => today),
    // With no signal, the next visit does it.
    () => {},
  )
}

/** A phone keeps a page for months, and on the home screen it has no reload button. */
export function StayCurrent(): null {
  useEffect(() => {
    let hiddenAt = Date.now()
    function onVisibility(): void {
      if (document.hidden) return void (hiddenAt = Date.now())
      if (Date.now() - hiddenAt > STALE_AFTER_MS) void refreshInPlace()
      renewSignInDaily()
    }
    renewSignInDaily()
    const stopWatching = watchTyping()
    document.addEventListener('visibilitychange', onVisibility)
    return () => {
      stopWatching()
      document.removeEventListener('visibilitychange', onVisibility)
    }
  }, [])
  return null
}

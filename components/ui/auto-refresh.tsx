'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

const EVERY_MS = 10_000

/** Keeps a page about an open night current while it is being looked at. */
export function AutoRefresh(): null {
  const router = useRouter()
  useEffect(() => {
    let mounted = true
    async function refresh(): Promise<void> {
      if (document.hidden) return
      // A refresh that fails makes Next reload the page, which on bad wifi would leave the browser's error page.
      const reachable = await fetch('/api/health').then(
        ({ ok }) => ok,
        () => false,
      )
      if (reachable && mounted) router.refresh()
    }
    const timer = setInterval(refresh, EVERY_MS)
    document.addEventListener('visibilitychange', refresh)
    return () => {
      mounted = false
      clearInterval(timer)
      document.removeEventListener('visibilitychange', refresh)
    }
  }, [router])
  return null
}

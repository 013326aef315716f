'use client'

import { useEffect } from 'react'
import { refreshInPlace } from '@/components/live/refresh-in-place'
import { GOING_TO_COOKIE } from '@/lib/web/paths'

const LOOK_EVERY_MS = 4000
const REMEMBERED_SECONDS = 3600

/** The page goes on by itself once she is let in. */
export function RefreshUntilLetIn(): null {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshInPlace(), LOOK_EVERY_MS)
    return () => clearInterval(timer)
  }, [])
  return null
}

/** A link that she taps in her messages opens in another tab, which knows nothing of this one. */
export function RememberDestination({ path }: { path: string }): null {
  useEffect(() => {
    document.cookie = `${GOING_TO_COOKIE}=${encodeURIComponent(path)}; path=/; max-age=${REMEMBERED_SECONDS}; samesite=lax`
  }, [path])
  return null
}

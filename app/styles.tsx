'use client'

import { useServerInsertedHTML } from 'next/navigation'
import { useEffect, useRef } from 'react'
import { runtime } from '@/lib/base/runtime/runtime'

const ID = 'styles'

/**
 * The style sheet comes inside the page, since a second round trip for it would hold up a phone's first paint.
 * Next's own `inlineCss` would send it three times. It is loaded as a file only in development,
 * and on a page that failed.
 */
export function Styles(): null {
  const inserted = useRef(false)

  useServerInsertedHTML(() => {
    // Lets the browser's bundle leave the rest out.
    if (typeof window !== 'undefined') return null
    const { styles } = runtime()
    if (inserted.current || !styles) return null
    inserted.current = true
    return <style id={ID} dangerouslySetInnerHTML={{ __html: styles }} />
  })
  useEffect(() => {
    if (!document.getElementById(ID)) void import('./globals.css')
  }, [])
  return null
}

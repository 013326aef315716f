'use client'

import type { MouseEvent, ReactNode } from 'react'
import { sayItIsSent } from '@/lib/features/notices/actions'

/** The site cannot see her messages, so a tap on any way of sending counts as sent. */
export function NoteSent({
  values,
  children,
}: {
  values: Record<string, string>
  children: ReactNode
}): ReactNode {
  function note({ target }: MouseEvent): void {
    if (!(target instanceof Element) || !target.closest('a:not([href^="/"]), button')) return
    const form = new FormData()
    for (const [name, value] of Object.entries(values)) form.set(name, value)
    // If this is lost, the message is only offered again.
    sayItIsSent(null, form).catch(() => {})
  }
  return <div onClick={note}>{children}</div>
}

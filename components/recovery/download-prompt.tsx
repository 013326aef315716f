'use client'

import { type MouseEvent, type ReactNode, useState } from 'react'
import { Card } from '@/components/ui/card'

type Props = { why: string; last: string; children: ReactNode }

/** A download leaves the page as it was, so `last`, which says how old her copy is, makes way once she has tapped. */
export function DownloadPrompt({ why, last, children }: Props): ReactNode {
  const [hasTapped, setHasTapped] = useState(false)
  function noteTap({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a[download]')) setHasTapped(true)
  }
  return (
    <Card title="Keep a copy">
      <p>
        {why}{' '}
        <span role="status">
          {hasTapped ? 'Once you have the file, keep it somewhere safe and private.' : last}
        </span>
      </p>
      <div onClickCapture={noteTap} className="contents">
        {children}
      </div>
    </Card>
  )
}

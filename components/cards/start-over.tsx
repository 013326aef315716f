'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import type { TotalsDraft } from './totals-draft'

/** Clears what she has typed, and offers it back until she types again. */
export function StartOver({ draft }: { draft: TotalsDraft }): ReactNode {
  const [cleared, setCleared] = useState<{ putBack(): void }>()
  if (!draft.isDirty && !cleared) return null
  function toggle(): void {
    if (draft.isDirty) return setCleared({ putBack: draft.discard() })
    cleared?.putBack()
    setCleared(undefined)
  }
  return (
    <p className="text-center text-soft">
      {draft.isDirty ? 'Not saved yet, but kept on this device.' : 'What you typed has been cleared.'}{' '}
      <Button look="quiet" data-single-tap onClick={toggle}>
        {draft.isDirty ? 'Start over' : 'Put it back'}
      </Button>
    </p>
  )
}

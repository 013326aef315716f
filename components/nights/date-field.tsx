'use client'

import { type ReactNode, useState } from 'react'
import { TextField } from '@/components/ui/fields'
import { Notice } from '@/components/ui/notice'

/** A night may be moved into the past, but more often that is a slip in the year. */
export function DateField({ date, today }: { date: string; today?: string }): ReactNode {
  const [typed, setTyped] = useState(date)
  const slipped = today !== undefined && date >= today && typed !== '' && typed < today
  return (
    <TextField
      name="date"
      label="Date"
      type="date"
      defaultValue={date}
      onChange={({ target }) => setTyped(target.value)}
      hint={
        slipped && (
          <div role="alert" className="text-ink">
            <Notice tone="warning">That day has passed. Is the year right?</Notice>
          </div>
        )
      }
    />
  )
}

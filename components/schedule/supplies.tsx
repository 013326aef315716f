'use client'

import type { ReactNode } from 'react'
import { useStoredValue } from '@/components/ui/stored-value'
import { Tickable } from '@/components/ui/ticks'

const NONE: number[] = []

/** The ticks are only for her, so they stay on her phone. */
export function Supplies({ nightId, supplies }: { nightId: string; supplies: string[] }): ReactNode {
  const [ready, update] = useStoredValue(`supplies:${nightId}`, NONE)
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] gap-x-2">
      {supplies.map((label, index) => (
        <Tickable
          key={index}
          type="checkbox"
          label={label}
          className="py-2"
          checked={ready.includes(index)}
          onChange={({ target }) =>
            update((before) =>
              target.checked ? [...before, index] : before.filter((other) => other !== index),
            )
          }
        />
      ))}
    </div>
  )
}

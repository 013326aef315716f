'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { everyQueue, type Queue, watchQueues } from './queue'

/** On every page: sends taps left over from any other, and shows those that came too late to their owner. */
export function LateTaps(): ReactNode {
  const [refused, setRefused] = useState<Queue<unknown, unknown>[]>([])
  useEffect(() => {
    const look = (): void =>
      setRefused((before) => {
        const now = everyQueue().filter((queue) => queue.view().refused)
        return now.length + before.length === 0 ? before : now
      })
    function send(): void {
      for (const queue of everyQueue()) if (queue.view().waiting.length > 0) void queue.sync()
      look()
    }
    send()
    window.addEventListener('online', send)
    const unwatch = watchQueues(look)
    return () => {
      window.removeEventListener('online', send)
      unwatch()
    }
  }, [])

  return refused.map((queue, index) => (
    <div key={index} role="alert" className="sticky top-0 z-30 mx-auto w-full max-w-2xl p-2 print:hidden">
      <Notice tone="problem">
        <p>{queue.view().refused?.reason}</p>
        <p className="max-h-28 overflow-y-auto">Not saved: {queue.view().refused?.taps.join(', ')}.</p>
        <Button look="secondary" onClick={queue.dismissRefused}>
          OK
        </Button>
      </Notice>
    </div>
  ))
}

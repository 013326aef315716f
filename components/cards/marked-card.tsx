'use client'

import { CircleAlert, CircleCheck, CloudOff, LoaderCircle } from 'lucide-react'
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react'
import { useHydrated } from '@/components/ui/browser-value'
import { buttonClass } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { countMarks, type MarkedCard as Marks } from '@/lib/bunco/marks'
import type { Count, HouseRules } from '@/lib/bunco/rules'
import { amountOf, describeChange } from '@/lib/cards/words'
import { counted } from '@/lib/text/words'
import { Counters } from './counters'
import { RoundGrid } from './round-grid'
import { tapQueue, type QueueView } from './tap-queue'

type Props = {
  url: string
  playerId: string
  saved: Marks
  rounds: number
  rules: Pick<HouseRules, 'targets'>
  counts: Count[]
  canSitOut: boolean
  /** `hidden` still sends taps left over from before, and reports any that came too late. */
  mode: 'open' | 'locked' | 'hidden'
}

function statusOf({ waiting, unreachable, refused, card }: QueueView): ReactNode {
  if (waiting > 0 && unreachable)
    return (
      <>
        <CloudOff className="text-berry" /> {counted(waiting, 'tap')} waiting
      </>
    )
  if (waiting > 0)
    return (
      <>
        <LoaderCircle className="animate-spin" /> Saving…
      </>
    )
  if (refused)
    return (
      <>
        <CircleAlert className="text-berry" /> Not saved
      </>
    )
  return (
    Object.values(card).some((value) => value !== null && value !== '') && (
      <>
        <CircleCheck className="text-leaf" /> Saved
      </>
    )
  )
}

export function MarkedCard({ url, playerId, saved, counts, mode, ...layout }: Props): ReactNode {
  const [queue] = useState(() => tapQueue(url, playerId, saved))
  const view = useSyncExternalStore(queue.subscribe, queue.view, queue.view)
  const hydrated = useHydrated()
  const { card, refused } = view

  useEffect(() => {
    const syncIfSeen = (): void => void (document.hidden || queue.sync())
    void queue.sync()
    window.addEventListener('online', syncIfSeen)
    document.addEventListener('visibilitychange', syncIfSeen)
    return () => {
      window.removeEventListener('online', syncIfSeen)
      document.removeEventListener('visibilitychange', syncIfSeen)
    }
  }, [queue])

  if (mode === 'hidden' && !refused) return null
  return (
    <div className="flex flex-col gap-3">
      <div className="sticky top-0 z-10 -my-2 flex flex-col gap-2 bg-paper py-2">
        <div className="flex flex-wrap items-center justify-between gap-x-3 px-1">
          <p className="font-display text-xl font-semibold">
            {amountOf('wins', countMarks(card.marks, 'W'))}, {amountOf('losses', countMarks(card.marks, 'L'))}
          </p>
          <p role="status" className="flex items-center gap-1.5 font-semibold [&>svg]:size-5">
            {statusOf(view)}
          </p>
        </div>
        {refused && (
          <div role="alert">
            <Notice tone="problem">
              <p>{refused.reason}</p>
              <p className="max-h-28 overflow-y-auto">
                Not saved: {refused.operations.map(describeChange).join(', ')}.
              </p>
              <button type="button" onClick={queue.dismissRefused} className={buttonClass('secondary')}>
                OK
              </button>
            </Notice>
          </div>
        )}
      </div>
      {mode !== 'hidden' && (
        <fieldset disabled={!hydrated || mode === 'locked'} className="flex min-w-0 flex-col gap-3">
          <Counters card={card} counts={counts} onChange={queue.tap} />
          <RoundGrid
            {...layout}
            marks={card.marks}
            onMark={(round, mark) => queue.tap({ kind: 'mark', round, mark })}
          />
        </fieldset>
      )}
    </div>
  )
}

'use client'
import { type ReactNode, useEffect } from 'react'
import { SaveStatus } from '@/components/live/save-status'
import { useQueue } from '@/components/live/use-queue'
import { useHydrated } from '@/components/ui/browser-value'
import { Form } from '@/components/ui/form'
import { mergeMarks } from '@/lib/bunco/cards'
import { applyChange, type CardChange, countMarks, type MarkedCard as Marks } from '@/lib/bunco/marks'
import type { Count, HouseRules } from '@/lib/bunco/rules'
import { amountOf } from '@/lib/core/words/cards'
import { markOwnCard } from '@/lib/features/cards/actions'
import { describeChange } from '@/lib/features/cards/tap-words'
import { Counters } from './counters'
import { RoundGrid } from './round-grid'
import type { Sending } from './sending'

const FIRST_TAP_FORM = 'first-tap'

type Props = {
  url: string
  values: { groupId: string; nightId: string }
  playerId: string
  saved: Marks
  /** What her tables have reported. It shows wherever she has marked nothing herself. */
  fromTables: Marks
  rounds: number
  rules: Pick<HouseRules, 'targets'>
  counts: Count[]
  canSitOut: boolean
  locked: boolean
}

export function MarkedCard({
  url,
  values,
  playerId,
  saved,
  fromTables,
  counts,
  locked,
  ...layout
}: Props): ReactNode {
  const [view, queue] = useQueue<CardChange, { card: Marks }>(url, playerId)
  const hydrated = useHydrated()
  // A page that was kept for offline use is older than the last answer.
  const stored = (view.connection !== 'untried' && view.answer?.card) || saved
  const own = view.waiting.map(({ tap }) => tap).reduce(applyChange, stored)
  const card = { ...own, marks: mergeMarks(own.marks, fromTables.marks) }
  for (const count of counts) card[count] ??= fromTables[count]

  useEffect(() => {
    const syncIfSeen = (): void => void (document.hidden || queue().sync())
    syncIfSeen()
    document.addEventListener('visibilitychange', syncIfSeen)
    return () => document.removeEventListener('visibilitychange', syncIfSeen)
  }, [queue])

  function changesFor(change: CardChange): CardChange[] {
    // Her own count replaces the tables', so it first has to catch up with the one that she sees.
    const catchUp =
      change.kind === 'count' && own[change.count] === null
        ? Array<CardChange>(card[change.count] ?? 0).fill({ ...change, by: 1 })
        : []
    return [...catchUp, change]
  }

  function tap(change: CardChange): void {
    for (const each of changesFor(change)) queue().add(each, describeChange(each))
  }

  const sending: Sending = (change) =>
    hydrated
      ? { type: 'button' }
      : {
          type: 'submit',
          form: FIRST_TAP_FORM,
          name: 'changes',
          value: changesFor(change)
            .map((each) => Object.values(each).join(' '))
            .join(),
        }

  return (
    <div className="flex flex-col gap-3">
      <div className="sticky top-0 z-10 -my-2 flex flex-wrap items-center justify-between gap-x-3 bg-paper px-1 py-2">
        <p className="text-xl font-bold">
          {amountOf('wins', countMarks(card.marks, 'W'))}, {amountOf('losses', countMarks(card.marks, 'L'))}
        </p>
        <SaveStatus
          queue={view}
          isBlank={Object.values(card).every((value) => value === null || value === '')}
        />
      </div>
      <Form id={FIRST_TAP_FORM} action={markOwnCard} values={{ ...values, playerId }} className="contents">
        {null}
      </Form>
      <fieldset disabled={locked} className="flex min-w-0 flex-col gap-3">
        <Counters card={card} counts={counts} sending={sending} onChange={tap} />
        <RoundGrid
          {...layout}
          marks={card.marks}
          sending={sending}
          onMark={(round, mark) => tap({ kind: 'mark', round, mark })}
        />
      </fieldset>
    </div>
  )
}

'use client'

import { Minus, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useHydrated } from '@/components/ui/browser-value'
import { SURFACE } from '@/components/ui/card'
import { CONTROL } from '@/components/ui/fields'
import { capitalized } from '@/lib/base/text/words'
import type { CardChange, Counts } from '@/lib/bunco/marks'
import type { Count } from '@/lib/bunco/rules'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { describeChange } from '@/lib/features/cards/tap-words'
import type { Sending } from './sending'

type Props = { card: Counts; counts: Count[]; sending: Sending; onChange(change: CardChange): void }

function Stepper({
  count,
  card,
  sending,
  onChange,
}: Omit<Props, 'counts'> & { count: Exclude<Count, 'points'> }): ReactNode {
  const value = card[count] ?? 0
  const step = (by: 1 | -1, look: string, icon: ReactNode): ReactNode => (
    <button
      {...sending({ kind: 'count', count, by })}
      data-single-tap
      aria-label={capitalized(describeChange({ kind: 'count', count, by }))}
      disabled={value + by < 0}
      onClick={(event) => {
        event.preventDefault()
        onChange({ kind: 'count', count, by })
      }}
      className={`grid size-12 place-items-center rounded-full transition active:scale-90 disabled:opacity-40 ${look}`}
    >
      {icon}
    </button>
  )
  return (
    <div className="flex items-center gap-2">
      {step(-1, 'border-2 border-edge', <Minus />)}
      <output aria-label={FIELD_LABELS[count]} className="min-w-10 text-center text-3xl font-bold">
        <span key={value} className="inline-block animate-pop">
          {value}
        </span>
      </output>
      {step(1, 'bg-gold text-on-gold', <Plus />)}
    </div>
  )
}

export function Counters({ card, counts, sending, onChange }: Props): ReactNode {
  const hydrated = useHydrated()
  return (
    <div className={`${SURFACE} divide-y divide-line px-4`}>
      {counts.map((count) => (
        <div key={count} className="flex flex-wrap items-center justify-between gap-2 py-2.5">
          <span className="font-display text-xl font-semibold">{FIELD_LABELS[count]}</span>
          {count === 'points' ? (
            <input
              aria-label="Points"
              disabled={!hydrated}
              inputMode="numeric"
              maxLength={5}
              value={card.points ?? ''}
              onChange={({ target }) =>
                /^\d*$/.test(target.value) &&
                onChange({ kind: 'points', points: target.value ? Number(target.value) : null })
              }
              className={`${CONTROL} max-w-38 text-center text-xl`}
            />
          ) : (
            <Stepper count={count} card={card} sending={sending} onChange={onChange} />
          )}
        </div>
      ))}
    </div>
  )
}

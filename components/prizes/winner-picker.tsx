'use client'

import { Check } from 'lucide-react'
import { type ChangeEvent, type ReactNode, useEffect, useMemo, useRef } from 'react'
import { SURFACE } from '@/components/ui/card'
import { FieldError } from '@/components/ui/fields'
import { useForm } from '@/components/ui/form'
import { storedValue } from '@/components/ui/stored-value'
import type { Person } from '@/lib/base/text/names'
import { CHOICES } from '@/lib/features/prizes/choices'

type Props = {
  nightId: string
  prizeId: string
  title: string
  reward: string
  people: Person[]
  /** Whether it can be shared by those who tie. */
  shared: boolean
  onTie?: string
  ticked: string[]
}

/** `over` is what was saved when the boxes were ticked. Once that has changed, the ticks are dropped. */
type Picks = { over: string; boxes: string[] }

/** One prize, and a name to tap for it. Her picks are kept on the phone until they are saved. */
export function WinnerPicker({
  nightId,
  prizeId,
  title,
  reward,
  people,
  shared,
  onTie,
  ticked,
}: Props): ReactNode {
  const field = `winners.${prizeId}`
  const { errors, values } = useForm()
  const error = errors?.[field]
  const saved = ticked.join()
  const kept = useMemo(
    () => storedValue<Picks | null>(`winners:${nightId}:${prizeId}`, null),
    [nightId, prizeId],
  )
  const fieldset = useRef<HTMLFieldSetElement>(null)

  useEffect(() => {
    const picks = kept.get()
    if (picks?.over !== saved) return kept.update(() => null)
    for (const box of fieldset.current?.querySelectorAll('input') ?? [])
      box.checked = picks.boxes.includes(box.name)
  }, [kept, saved])

  function pick({ target, currentTarget }: ChangeEvent<HTMLFieldSetElement>): void {
    const standsAlone = ({ name }: { name: string }): boolean =>
      !shared || name === `${field}.${CHOICES.nobody}`
    const boxes = [...currentTarget.querySelectorAll('input')]
    for (const box of boxes)
      if (box.name !== target.name && (standsAlone(box) || standsAlone(target))) box.checked = false
    kept.update(() => ({ over: saved, boxes: boxes.flatMap(({ name, checked }) => (checked ? name : [])) }))
  }

  return (
    <fieldset
      aria-label={title}
      ref={fieldset}
      onChange={pick}
      className={`${SURFACE} flex min-w-0 flex-col gap-3 p-4 sm:p-6`}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="text-xl">{title}</h2>
        <span className="font-semibold">{reward}</span>
      </div>
      {onTie && <p className="-mt-2 text-soft">{onTie}</p>}
      <FieldError>{error}</FieldError>
      <div className="flex flex-wrap gap-2">
        {[...people, { id: CHOICES.nobody, name: 'No one' }].map(({ id, name }) => (
          <label
            key={id}
            className="relative flex min-h-11 min-w-11 items-center gap-1 rounded-3xl bg-blush px-4 py-1.5 leading-tight font-semibold text-berry has-checked:bg-berry has-checked:text-on-berry has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink"
          >
            <input
              type="checkbox"
              name={`${field}.${id}`}
              aria-invalid={Boolean(error)}
              defaultChecked={values ? `${field}.${id}` in values : ticked.includes(id)}
              className="peer absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {/* In the corner, so that ticking one name never moves the next from under a finger. */}
            <Check
              strokeWidth={3}
              className="pointer-events-none absolute -top-1 -right-1 hidden size-5 rounded-full bg-gold p-0.5 text-on-gold peer-checked:block"
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

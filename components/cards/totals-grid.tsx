'use client'

import type { CSSProperties, ReactNode } from 'react'
import { CONTROL, FieldError } from '@/components/ui/fields'
import { useForm } from '@/components/ui/form'
import { hasRounds, type Score, type TotalsField } from '@/lib/bunco/cards'
import type { Attendee } from '@/lib/core/records/night'
import { FIELD_LABELS } from '@/lib/core/words/cards'
import { parseCount, type TotalsDraft } from './totals-draft'

/** Up to this many boxes fit beside a name on a phone. With more, the name gets its own line. */
const BOXES_BESIDE_NAME = 3
/** With more than this on one line of a phone, their headings would run together. */
const BOXES_ON_A_LINE = 5

function layoutFor(fields: TotalsField[]): { grid: string; name: string; style: CSSProperties } {
  const style = { '--boxes': fields.length } as CSSProperties
  const wide = 'grid items-center gap-x-1.5 gap-y-1 sm:grid-cols-[1fr_repeat(var(--boxes),4.4rem)]'
  return fields.length > BOXES_BESIDE_NAME
    ? {
        style,
        grid: `${wide} ${fields.length > BOXES_ON_A_LINE ? 'grid-cols-4' : 'grid-cols-[repeat(var(--boxes),minmax(0,1fr))]'} max-sm:gap-x-0.5 @max-[14rem]:grid-cols-3`,
        name: 'max-sm:col-span-full',
      }
    : {
        style,
        grid: `${wide} grid-cols-[1fr_repeat(var(--boxes),min(3.3rem,19%))] @max-[14rem]:grid-cols-[repeat(var(--boxes),minmax(0,1fr))]`,
        name: '@max-[14rem]:col-span-full',
      }
}

export function TotalsHeader({
  fields,
  children,
}: {
  fields: TotalsField[]
  children?: ReactNode
}): ReactNode {
  const { grid, name, style } = layoutFor(fields)
  return (
    <div
      style={style}
      className={`${grid} sticky top-0 z-10 items-end border-b border-line bg-card py-2 text-sm font-semibold`}
    >
      <div className={name}>{children}</div>
      {fields.map((field) => (
        <div
          key={field}
          aria-hidden
          className={`text-center leading-tight wrap-normal @max-[14rem]:text-[length:8cqw] ${fields.length === BOXES_ON_A_LINE ? '@min-[14rem]:max-sm:text-xs' : ''}`}
        >
          {FIELD_LABELS[field]}
        </div>
      ))}
    </div>
  )
}

type RowProps = {
  attendee: Attendee
  /** What counts with this typing. An empty box shows it faintly. */
  score: Score
  fields: TotalsField[]
  draft: TotalsDraft
  detail?: ReactNode
  children?: ReactNode
}

export function TotalsRow({ attendee, score, fields, draft, detail, children }: RowProps): ReactNode {
  const { id, name } = attendee.player
  const { errors = {} } = useForm()
  const layout = layoutFor(fields)
  const row = draft.rowOf(attendee)
  const error =
    Object.entries(errors).find(([field]) => field.startsWith(`cards.${id}.`))?.[1] ??
    (fields.some((field) => row[field].trim() && parseCount(row[field]) === null)
      ? 'Type whole numbers only.'
      : undefined)
  return (
    <div
      id={`card-${id}`}
      role="group"
      aria-label={name}
      style={layout.style}
      className={`${layout.grid} border-b border-line py-1.5 last:border-0`}
    >
      <div className={`leading-tight ${layout.name}`}>
        <div className="font-semibold">{name}</div>
        {detail && <div className="text-sm text-soft">{detail}</div>}
      </div>
      {fields.map((field) => (
        <input
          key={field}
          data-field={field}
          aria-label={`${FIELD_LABELS[field]} for ${name}`}
          aria-invalid={
            `cards.${id}.${field}` in errors || (field === 'wins' && `cards.${id}.version` in errors)
          }
          aria-describedby={error && `error-${id}`}
          inputMode="numeric"
          maxLength={6}
          enterKeyHint="next"
          autoComplete="off"
          tabIndex={field === 'losses' ? -1 : 0}
          value={row[field]}
          placeholder={hasRounds(score) ? `${score[field] ?? ''}` : ''}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => draft.type(attendee, { [field]: target.value })}
          className={`${CONTROL} text-center text-xl font-semibold placeholder:font-normal placeholder:text-soft ${field === 'losses' ? 'border-dashed bg-paper' : ''}`}
        />
      ))}
      <div className="col-span-full flex flex-col gap-1 empty:hidden">
        <FieldError id={`error-${id}`}>{error}</FieldError>
        {children}
      </div>
    </div>
  )
}

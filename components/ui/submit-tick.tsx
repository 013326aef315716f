'use client'

import { Check, LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { useForm } from './form'

/** A tick box that sends its form, and so is saved as soon as it is tapped. */
export function SubmitTick({
  checked,
  label,
  hint,
}: {
  checked: boolean
  label: string
  hint?: string
}): ReactNode {
  const { pending } = useForm()
  return (
    <button
      role="checkbox"
      aria-checked={checked}
      className="flex min-h-12 items-center gap-3 py-2 text-left"
    >
      <span
        className={`grid size-7 shrink-0 place-items-center rounded-lg border-2 [&>svg]:size-5 ${checked ? 'border-leaf bg-leaf text-on-leaf' : 'border-edge'}`}
      >
        {pending ? <LoaderCircle className="animate-spin" /> : checked && <Check strokeWidth={3} />}
      </span>
      <span className="min-w-0">
        <span className="font-semibold">{label}</span>{' '}
        {hint && <span className="block text-soft">{hint}</span>}
      </span>
    </button>
  )
}

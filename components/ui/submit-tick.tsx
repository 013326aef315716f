'use client'

import { Check } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { useForm } from './form'

type Props = { checked: boolean; label: string; hint?: string }

/** A tick box that sends its form, and so is saved as soon as it is tapped. It changes at once, and goes back if it is refused. */
export function SubmitTick(props: Props): ReactNode {
  const { pending } = useForm()
  return <TickButton {...props} checked={props.checked !== pending} aria-disabled={pending} />
}

export function TickButton({
  checked,
  label,
  hint,
  ...button
}: Props & Pick<ComponentProps<'button'>, 'type' | 'onClick' | 'aria-disabled'>): ReactNode {
  return (
    <button
      {...button}
      role="checkbox"
      aria-checked={checked}
      className="flex min-h-12 items-center gap-3 py-2 text-left"
    >
      <span
        className={`grid size-7 shrink-0 place-items-center rounded-lg border-2 [&>svg]:size-5 ${checked ? 'border-leaf bg-leaf text-on-leaf' : 'border-edge'}`}
      >
        {checked && <Check strokeWidth={3} />}
      </span>
      <span className="min-w-0">
        <span className="font-semibold">{label}</span>{' '}
        {hint && <span className="block text-soft">{hint}</span>}
      </span>
    </button>
  )
}

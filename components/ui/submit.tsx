'use client'

import { LoaderCircle, Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass, type ButtonLook } from './button'
import { Form, type FormProps, useForm } from './form'

export type SubmitProps = {
  look?: ButtonLook
  name?: string
  value?: string
  label?: string
  /** What it says from the tap on, where she need not wait for the site. A refusal puts it back. */
  done?: string
  children: ReactNode
}

export function Submit({ look = 'primary', label, done, children, ...choice }: SubmitProps): ReactNode {
  const { pending } = useForm()
  const isWaiting = pending && !done
  return (
    <button
      {...choice}
      aria-label={label}
      aria-disabled={pending}
      className={`${buttonClass(look)} relative`}
    >
      <span
        className={`flex items-center gap-2 [&>svg]:size-5 [&>svg]:shrink-0 ${isWaiting ? 'opacity-25' : ''}`}
      >
        {pending && done ? (
          <>
            <Check /> {done}
          </>
        ) : (
          children
        )}
      </span>
      {isWaiting && <LoaderCircle className="absolute animate-spin" />}
    </button>
  )
}

/** A form that is one button. */
export function ActionButton({
  action,
  values,
  look = 'secondary',
  ...button
}: FormProps & SubmitProps): ReactNode {
  return (
    <Form
      action={action}
      values={values}
      className={`flex flex-col gap-2 ${look === 'quiet' ? 'items-start' : ''}`}
    >
      <Submit look={look} {...button} />
    </Form>
  )
}

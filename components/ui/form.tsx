'use client'

import { unstable_isUnrecognizedActionError, unstable_rethrow } from 'next/navigation'
import {
  createContext,
  Fragment,
  type ReactNode,
  type SubmitEvent,
  use,
  useActionState,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  useTransition,
} from 'react'
import { typedValues } from '@/lib/base/forms/form-data'
import type { FormValues } from '@/lib/base/forms/form-values'
import { randomId } from '@/lib/base/forms/random-id'
import {
  type FormAction,
  type FormState,
  SHOWN_FIELD,
  SUBMISSION_FIELD,
  TOLD_FIELD,
} from '@/lib/base/forms/state'
import { QUESTION_PATH } from '@/lib/web/paths'
import { useHydrated } from './browser-value'
import { Notice } from './notice'
import { useShownValues } from './shown-values'
import { forgetUnsent, keepUnsent, takeUnsent } from './unsent-form'

/** `values` are what the fields start with. */
type FormContext = Pick<FormState, 'errors' | 'values' | 'clashes'> & { pending: boolean }

const Context = createContext<FormContext>({ pending: false })

export function useForm(): FormContext {
  return use(Context)
}

const UNREACHABLE: FormState = {
  ok: false,
  message: 'The site didn’t answer. What you typed is still here: check your connection and try again.',
}

const UPDATED: FormState = {
  ok: false,
  message: 'The site has just been updated. Please type your password again.',
}

const OUT_OF_DATE: FormState = {
  ok: false,
  message:
    'The site has been updated since this page was opened. Note what you typed, then load the page again.',
}

export type FormProps = {
  action: FormAction
  /** Sent along unseen. */
  values?: Record<string, string | undefined>
  /** For a form that edits what is stored. It fills the fields, and the mutation gives `mergeWithStored` the same. */
  stored?: FormValues
  clearWhenDone?: boolean
  /** For a button outside the form that sends it. */
  id?: string
  onResult?: (result: FormState) => void
  className?: string
  children: ReactNode
}

function Outcome({ result }: { result: FormState | null }): ReactNode {
  const errors = Object.values(result?.errors ?? {})
  return (
    <div aria-live="polite" className="w-full empty:absolute empty:w-0">
      {result?.message && <Notice tone={result.ok ? 'good' : 'problem'}>{result.message}</Notice>}
      {errors.length > 0 && (
        // For an error that no field on the page has shown.
        <div className="group-has-data-error/form:hidden">
          <Notice tone="problem">{errors[0]}</Notice>
        </div>
      )}
    </div>
  )
}

/** An action that sends her to another page ends by throwing, with that page's address in the error's digest. */
function isOnToAQuestion(error: unknown): boolean {
  return error instanceof Error && 'digest' in error && `${error.digest}`.split(';').includes(QUESTION_PATH)
}

function showFirstError(form: HTMLFormElement | null): void {
  const field = form?.querySelector<HTMLElement>(
    '[aria-invalid=true], [data-error] input, :is(fieldset, [role=radiogroup]):has(> [data-error]) :checked',
  )
  for (const details of form?.querySelectorAll('details') ?? [])
    details.open ||= details.contains(field ?? null)
  field?.focus()
}

/**
 * React clears a form after its action, even a refused one, so once scripts have loaded the action is
 * called here instead. Until then the browser posts the form, and the answer brings the typing back.
 */
export function Form({
  action,
  values = {},
  stored,
  clearWhenDone,
  id,
  onResult,
  className = 'flex flex-col gap-5',
  children,
}: FormProps): ReactNode {
  const [posted, post] = useActionState(action, null)
  const [result, setResult] = useState(posted)
  const [submission, setSubmission] = useState(randomId)
  const [pending, startTransition] = useTransition()
  const formRef = useRef<HTMLFormElement>(null)
  const filling = useShownValues(formRef, stored, posted?.values)
  const [told, setTold] = useState(posted?.told ?? posted?.values?.[TOLD_FIELD])

  useEffect(() => {
    if (result?.errors || result?.clashes) showFirstError(formRef.current)
  }, [result])

  function deliver(
    form: HTMLFormElement,
    data: FormData,
    keep: (purpose: 'send' | 'refill') => boolean,
  ): void {
    forgetUnsent()
    startTransition(async () => {
      try {
        const answer = await action(null, data)
        // After a failure the id is kept: the change may have been made, and only its answer lost.
        if (answer.ok) setSubmission(randomId())
        if (answer.ok && clearWhenDone) form.reset()
        // As a transition, it waits for the page that has the saved values.
        if (answer.ok && stored && !answer.values) startTransition(filling.markSaved)
        if (answer.ok && answer.values) filling.refill(answer.values)
        if (answer.ok || answer.told) setTold(answer.told)
        setResult(answer)
        onResult?.(answer)
      } catch (error) {
        if (isOnToAQuestion(error)) keep('refill')
        unstable_rethrow(error)
        if (!unstable_isUnrecognizedActionError(error)) setResult(UNREACHABLE)
        else if (keep('send')) location.reload()
        else setResult(OUT_OF_DATE)
      }
    })
  }

  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (pending) return
    const form = event.currentTarget
    const data = new FormData(form)
    data.set(SUBMISSION_FIELD, submission)
    const { submitter } = event.nativeEvent
    if (submitter instanceof HTMLButtonElement && submitter.name) data.set(submitter.name, submitter.value)
    deliver(form, data, (purpose) => keepUnsent(form, data, submitter, purpose))
  }

  const sendUnsent = useEffectEvent(() => {
    const form = formRef.current
    const unsent = form && takeUnsent(form)
    const shown = unsent?.data.get(SHOWN_FIELD)
    if (unsent && typeof shown === 'string') filling.restore(shown, typedValues(unsent.data))
    if (unsent?.needsPassword) startTransition(() => setResult(UPDATED))
    // It is kept through one reload only, or two instances on different builds could reload it for ever.
    else if (form && unsent?.purpose === 'send') deliver(form, unsent.data, () => false)
  })
  // Until the page has hydrated, it lacks whatever was kept on the phone.
  const hydrated = useHydrated()
  useEffect(() => {
    if (hydrated) sendUnsent()
  }, [hydrated])

  return (
    <form
      id={id}
      ref={formRef}
      action={post}
      onSubmit={send}
      noValidate
      className={`group/form ${className}`}
    >
      <input type="hidden" name={SUBMISSION_FIELD} value={submission} suppressHydrationWarning />
      {Object.entries({ ...values, [SHOWN_FIELD]: filling.shown, [TOLD_FIELD]: told }).map(
        ([name, value]) =>
          value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <Context value={{ errors: result?.errors, clashes: result?.clashes, values: filling.values, pending }}>
        <Fragment key={filling.edition}>{children}</Fragment>
      </Context>
      <Outcome result={pending ? null : result} />
    </form>
  )
}

'use client'

import { CircleAlert } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId } from 'react'
import { useForm } from './form'
import type { Option } from './options'

export const CONTROL =
  'min-h-12 w-full min-w-0 rounded-xl border-2 border-edge bg-card aria-invalid:border-berry'

export type Labelled = { name: string; label: string; hint?: ReactNode }

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    children && (
      <p id={id} data-error className="flex gap-1.5 font-semibold text-berry">
        <CircleAlert className="mt-0.5 size-5 shrink-0" />
        {children}
      </p>
    )
  )
}

/** What is wrong with a field, or what someone else has saved in it. */
export function useFieldError(name: string, options?: Option[]): string | undefined {
  const { errors, clashes } = useForm()
  const theirs = clashes?.[name]
  if (theirs === undefined) return errors?.[name]
  const words = options ? options.find(({ value }) => value === theirs)?.label : theirs
  const change = words ? `changed this to “${words}”` : options ? 'changed this' : 'emptied this'
  return `Someone else ${change}. Save again to use yours.`
}

type Wiring = { id: string; name: string; 'aria-invalid': boolean; 'aria-describedby': string }

function Field({
  name,
  label,
  hint,
  options,
  children,
}: Labelled & { options?: Option[]; children: (wiring: Wiring, typed?: string) => ReactNode }): ReactNode {
  const id = useId()
  const { values } = useForm()
  const error = useFieldError(name, options)
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      {children(
        { id, name, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-note` },
        values?.[name],
      )}
      <div id={`${id}-note`} className="text-soft empty:hidden">
        {error ? <FieldError>{error}</FieldError> : hint}
      </div>
    </div>
  )
}

export function TextField({
  name,
  label,
  hint,
  defaultValue,
  ...input
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(wiring, typed) => (
        <input
          autoComplete="off"
          {...input}
          {...wiring}
          defaultValue={typed ?? defaultValue}
          className={`${CONTROL} px-3`}
        />
      )}
    </Field>
  )
}

export function TextArea({
  name,
  label,
  hint,
  defaultValue,
  ...area
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field name={name} label={label} hint={hint}>
      {(wiring, typed) => (
        <textarea
          {...area}
          {...wiring}
          defaultValue={typed ?? defaultValue}
          className={`${CONTROL} px-3 py-2`}
        />
      )}
    </Field>
  )
}

export function Select({
  name,
  label,
  hint,
  defaultValue,
  options,
  ...select
}: Labelled & ComponentProps<'select'> & { options: Option[] }): ReactNode {
  return (
    <Field name={name} label={label} hint={hint} options={options}>
      {(wiring, typed) => (
        <select
          {...select}
          {...wiring}
          defaultValue={'value' in select ? undefined : (typed ?? defaultValue)}
          className={`${CONTROL} select-arrow truncate py-1.5 pr-9 pl-3`}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

/** Stored values that this form sends back unseen. */
export function KeptFields({ names }: { names: string[] }): ReactNode {
  const { values } = useForm()
  return names.map((name) => <input key={name} type="hidden" name={name} value={values?.[name] ?? ''} />)
}

/** Short fields, side by side while they fit. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-x-3 gap-y-4 *:grow *:basis-[8rem]">{children}</div>
}

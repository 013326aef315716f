'use client'

import type { ComponentProps, ReactNode } from 'react'
import { FieldError, type Labelled, useFieldError } from './fields'
import { useForm } from './form'
import type { Option } from './options'

export function Tickable({
  label,
  hint,
  className,
  ...input
}: Omit<Labelled, 'name'> & ComponentProps<'input'>): ReactNode {
  return (
    <label className={`flex min-h-11 cursor-pointer gap-2.5 ${className}`}>
      <input {...input} className="size-6 shrink-0 accent-berry" />
      <span className="min-w-0">
        <span className="font-semibold">{label}</span>
        {hint && <span className="block text-soft">{hint}</span>}
      </span>
    </label>
  )
}

export function Checkbox({ defaultChecked, ...field }: Labelled & { defaultChecked?: boolean }): ReactNode {
  const { values } = useForm()
  return (
    <Tickable
      type="checkbox"
      {...field}
      defaultChecked={values ? field.name in values : defaultChecked}
      className="py-2"
    />
  )
}

export function Checkboxes({
  name,
  label,
  options,
  ticked = [],
  columns,
}: Labelled & { options: Option[]; ticked?: string[]; columns?: boolean }): ReactNode {
  return (
    <fieldset
      className={`min-w-0 ${columns ? 'grid grid-cols-[repeat(auto-fill,minmax(min(100%,12rem),1fr))] gap-x-2' : ''}`}
    >
      <legend className="font-semibold">{label}</legend>
      {options.map(({ value, ...option }) => (
        <Checkbox key={value} name={`${name}.${value}`} {...option} defaultChecked={ticked.includes(value)} />
      ))}
    </fieldset>
  )
}

/** A bare radio button, for a choice that has a look of its own. */
export function Radio({
  defaultChecked,
  ...input
}: ComponentProps<'input'> & { name: string; value: string }): ReactNode {
  const chosen = useForm().values?.[input.name]
  return (
    <input
      type="radio"
      {...input}
      defaultChecked={chosen === undefined ? defaultChecked : chosen === input.value}
    />
  )
}

/** Goes below the radio buttons of one name. */
export function ChoiceClash({ name, options }: { name: string; options: Option[] }): ReactNode {
  const isClash = useForm().clashes?.[name] !== undefined
  const error = useFieldError(name, options)
  return isClash && <FieldError>{error}</FieldError>
}

export function Choices({
  name,
  label,
  options,
  defaultValue,
}: Labelled & { options: Option[]; defaultValue?: string }): ReactNode {
  const { values } = useForm()
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1 font-semibold">{label}</legend>
      {options.map((option) => (
        <Tickable
          key={option.value}
          type="radio"
          name={name}
          {...option}
          defaultChecked={option.value === (values?.[name] ?? defaultValue)}
          className="rounded-2xl border-2 border-line bg-card px-2.5 py-3 has-checked:border-berry has-checked:bg-blush"
        />
      ))}
      <ChoiceClash name={name} options={options} />
    </fieldset>
  )
}

/** A form's fields by name, as a browser sends them. A box that is not ticked is left out. */
export type FormValues = Record<string, string>

type Plain = string | number | boolean | null | undefined | { [name: string]: Plain }

/** `{ counts: { babies: true } }` becomes a ticked box named `counts.babies`. */
export function formValues(fields: Record<string, Plain>, prefix = ''): FormValues {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, value]): [string, string][] => {
      const name = prefix + key
      if (typeof value === 'boolean') return value ? [[name, 'on']] : []
      if (value && typeof value === 'object') return Object.entries(formValues(value, `${name}.`))
      return [[name, `${value ?? ''}`]]
    }),
  )
}

export function ticks(names: readonly string[]): Record<string, true> {
  return Object.fromEntries(names.map((name) => [name, true]))
}

/** Line breaks are ignored, since a browser rewrites them in a text area and drops them from a one-line field. */
export function isSameValue(one = '', other = ''): boolean {
  return one.replace(/[\r\n]/g, '') === other.replace(/[\r\n]/g, '')
}

/** A field named `prizes.p1.amount` is in the row `prizes.p1`. */
export function rowOf(name: string): string | undefined {
  return /^([^.]+\.[^.]+)\./.exec(name)?.[1]
}

export function rowsOf(values: FormValues): string[] {
  return [...new Set(Object.keys(values).flatMap((name) => rowOf(name) ?? []))]
}

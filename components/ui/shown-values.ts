import { type RefObject, useEffectEvent, useLayoutEffect, useState } from 'react'
import { typedValues } from '@/lib/base/forms/form-data'
import { type FormValues, isSameValue, rowsOf } from '@/lib/base/forms/form-values'
import { SHOWN_FIELD } from '@/lib/base/forms/state'

type Filling = {
  /** The stored values that she started from, as JSON. */
  shown?: string
  /** What the fields start with. */
  values?: FormValues
  /** Goes up when the fields must be made afresh. */
  edition: number
}

function holds(form: HTMLFormElement, values: FormValues): boolean {
  const typed = typedValues(new FormData(form))
  const fields = form.querySelectorAll<HTMLInputElement>('input:not([type=hidden]), select, textarea')
  return (
    [...fields].every(({ name }) => isSameValue(typed[name], values[name])) &&
    rowsOf(typed).join() === rowsOf(values).join()
  )
}

/**
 * Keeps a form's fields, and its record of what they showed, in step. Both follow what is stored until she types,
 * and again once she has saved. `posted` is a refused form that was sent before the page's scripts had loaded.
 */
export function useShownValues(
  formRef: RefObject<HTMLFormElement | null>,
  stored: FormValues | undefined,
  posted: FormValues | undefined,
): Filling & {
  markSaved(): void
  restore(shown: string, typed: FormValues): void
  refill(values: FormValues): void
} {
  const storedNow = JSON.stringify(stored)
  const [saves, setSaves] = useState(0)
  const [filling, setFilling] = useState<Filling & { saves: number }>({
    shown: posted?.[SHOWN_FIELD] ?? storedNow,
    values: posted ?? stored,
    edition: 0,
    saves,
  })

  const follow = useEffectEvent(() => {
    const form = formRef.current
    if (!form || !stored) return
    const { shown = '{}', edition } = filling
    if (saves === filling.saves && (shown === storedNow || !holds(form, JSON.parse(shown)))) return
    setFilling({ shown: storedNow, values: stored, edition: edition + (holds(form, stored) ? 0 : 1), saves })
  })
  useLayoutEffect(() => follow(), [storedNow, saves])

  return {
    ...filling,
    markSaved: () => setSaves((count) => count + 1),
    refill: (values) => setFilling((last) => ({ ...last, values, edition: last.edition + 1 })),
    // Rows that were only proposed are not on a fresh page, so retyping its fields cannot bring them back.
    restore(shown, typed) {
      const lacksRows = rowsOf(typed).some((row) => !rowsOf(stored ?? {}).includes(row))
      setFilling({ ...filling, shown, ...(lacksRows && { values: typed, edition: filling.edition + 1 }) })
    },
  }
}

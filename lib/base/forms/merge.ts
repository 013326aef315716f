import { type FormValues, isSameValue, rowOf, rowsOf } from './form-values'

/** What her page showed when it was opened, what she sent, and what is stored now. */
export type Versions = { shown: FormValues; typed: FormValues; stored: FormValues }

/** `clashes` has what someone else saved, for each field, row or order of rows that both of them changed. */
export type Merged = { values: FormValues; clashes: FormValues }

/** For a field whose meaning depends on others, as an address does on whose it is: their names. */
export type DependsOn = Record<string, string[]>

const ROW_ORDER = 'order of rows'

function fieldsIn(row: string, values: FormValues): [string, string][] {
  return Object.entries(values).filter(([name]) => rowOf(name) === row)
}

function isEdited(fields: [string, string][], shown: FormValues): boolean {
  return fields.some(([name, value]) => !isSameValue(value, shown[name]))
}

function isReordered(one: string[], other: string[]): boolean {
  return one.filter((row) => other.includes(row)).join() !== other.filter((row) => one.includes(row)).join()
}

/**
 * Keeps her changes and everyone else's. Where both changed one thing hers is kept, and it is a clash until she has
 * been `told` of that very value.
 */
export function merge(
  { shown, typed, stored }: Versions,
  told: FormValues = {},
  dependsOn: DependsOn = {},
): Merged {
  const clashes: FormValues = {}
  const clash = (name: string, theirs: string): void => {
    if (told[name] !== theirs) clashes[name] = theirs
  }
  const [shownRows, typedRows, storedRows] = [rowsOf(shown), rowsOf(typed), rowsOf(stored)]

  /** A row that one of them removed stays or goes whole. */
  const wholeRows = new Map<string | undefined, FormValues>()
  for (const row of shownRows) {
    if (typedRows.includes(row) && storedRows.includes(row)) continue
    const [hers, theirs] = [fieldsIn(row, typed), fieldsIn(row, stored)]
    const isContested = isEdited(hers, shown) || isEdited(theirs, shown)
    if (isContested) clash(row, JSON.stringify(theirs))
    wholeRows.set(row, isContested ? typed : {})
  }

  const reliedOn = Object.entries(dependsOn).flatMap(([name, others]) =>
    isSameValue(typed[name], shown[name]) ? [] : others,
  )

  function valueOf(name: string): string | undefined {
    const wholeRow = wholeRows.get(rowOf(name))
    if (wholeRow) return wholeRow[name]
    const [was, hers, theirs] = [shown[name], typed[name], stored[name]]
    if (isSameValue(theirs, was) || isSameValue(theirs, hers) || told[name] === (theirs ?? '')) return hers
    // A field that she did not send was not on her page, or is a box that both of them have unticked.
    if (hers === undefined || (isSameValue(hers, was) && !reliedOn.includes(name))) return theirs
    clash(name, theirs ?? '')
    return hers
  }

  const [sheReordered, theyReordered] = [
    isReordered(shownRows, typedRows),
    isReordered(shownRows, storedRows),
  ]
  if (sheReordered && theyReordered && isReordered(typedRows, storedRows)) clash(ROW_ORDER, storedRows.join())
  const theyAdded = storedRows.some((row) => !shownRows.includes(row))
  const takesTheirOrder = theyReordered ? !sheReordered : theyAdded && typedRows.join() === shownRows.join()
  const names = Object.keys(takesTheirOrder ? { ...stored, ...typed } : { ...typed, ...stored })

  const values = names.flatMap((name) => {
    const value = valueOf(name)
    return value === undefined ? [] : [[name, value]]
  })
  return { values: Object.fromEntries(values), clashes }
}

/** Everything that others have changed, for when it cannot be put together with hers. */
export function changedByOthers({ shown, stored }: Versions): FormValues {
  const names = Object.keys({ ...shown, ...stored }).filter((name) => !isSameValue(shown[name], stored[name]))
  return Object.fromEntries(names.map((name) => [name, stored[name] ?? '']))
}

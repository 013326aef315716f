import { AsyncLocalStorage } from 'node:async_hooks'
import { z } from 'zod'
import type { FormValues } from './form-values'
import { changedByOthers, type DependsOn, merge } from './merge'
import { SHOWN_FIELD, TOLD_FIELD } from './state'

// A form that edits stored values sends along what it showed. Its mutation says what is stored, once it holds the lock.
// If someone else has saved in between, the transaction is undone and the form runs again with both people's changes.

const sending = new AsyncLocalStorage<typeof mergeWithStored>()

/**
 * Call it under the lock, before any other check or question, with the function that filled the form.
 * It returns only if what is being saved undoes nobody's change.
 */
export function mergeWithStored(stored: FormValues, dependsOn?: DependsOn): void {
  sending.getStore()?.(stored, dependsOn)
}

/** `told` is everything that she will have been told of, and goes back with her form. */
export class Clash extends Error {
  constructor(
    readonly clashes: FormValues,
    readonly told: FormValues,
  ) {
    super('Two people changed the same thing')
  }
}

class Outdated extends Error {
  constructor(readonly merged: FormValues) {
    super('Someone else has saved since the form was opened')
  }
}

function readValues(json: string | undefined): FormValues | undefined {
  return json ? z.record(z.string(), z.string()).parse(JSON.parse(json)) : undefined
}

/** Runs `save` with her values, or with hers and the others' together where those are valid. Throws a `Clash`. */
export async function savingMerged<T>(
  typed: FormValues,
  isValid: (values: FormValues) => boolean,
  save: (values: FormValues) => Promise<T>,
): Promise<T> {
  const shown = readValues(typed[SHOWN_FIELD])
  if (!shown) return save(typed)
  const told = readValues(typed[TOLD_FIELD]) ?? {}

  const mergedWith = (stored: FormValues, dependsOn?: DependsOn): FormValues => {
    const { values, clashes } = merge({ shown, typed, stored }, told, dependsOn)
    if (Object.keys(clashes).length > 0) throw new Clash(clashes, { ...told, ...clashes })
    if (isValid(values)) return values
    const theirs = changedByOthers({ shown, typed, stored })
    if (Object.entries(theirs).every(([name, value]) => told[name] === value)) return typed
    throw new Clash(theirs, { ...told, ...theirs })
  }

  // It goes round again only when yet another save has landed in between.
  for (let values = typed; ;) {
    const saving = JSON.stringify(values)
    const check: typeof mergeWithStored = (stored, dependsOn) => {
      const merged = mergedWith(stored, dependsOn)
      if (JSON.stringify(merged) !== saving) throw new Outdated(merged)
    }
    try {
      return await sending.run(check, save, values)
    } catch (error) {
      if (!(error instanceof Outdated)) throw error
      values = error.merged
    }
  }
}

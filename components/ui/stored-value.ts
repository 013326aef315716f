import { useMemo, useSyncExternalStore } from 'react'

/** A value kept on the phone through reloads. Where the browser refuses storage, it lasts as long as the page. */
export type StoredValue<T> = {
  get(): T
  update(change: (value: T) => T): void
  subscribe(listener: () => void): () => void
}

const NAMESPACE = 'head-table:'

export function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(NAMESPACE) ? key.slice(NAMESPACE.length) : [],
    )
  } catch {
    return []
  }
}

export function storedValue<T>(name: string, empty: T): StoredValue<T> {
  const key = NAMESPACE + name
  const listeners = new Set<() => void>()
  let storageWorks = true
  let text: string | null = null
  let value = empty

  /** Reads afresh each time, since another tab may have written. */
  function get(): T {
    try {
      const latest = storageWorks ? localStorage.getItem(key) : text
      if (latest !== text) [text, value] = [latest, latest === null ? empty : JSON.parse(latest)]
    } catch {
      storageWorks = false
    }
    return value
  }

  return {
    get,
    update(change) {
      value = change(get())
      const json = JSON.stringify(value)
      text = json === JSON.stringify(empty) ? null : json
      try {
        if (text === null) localStorage.removeItem(key)
        else localStorage.setItem(key, text)
      } catch {
        storageWorks = false
      }
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

/** `empty` must be the same value on every render. */
export function useStoredValue<T>(name: string, empty: T): [T, StoredValue<T>['update']] {
  const store = useMemo(() => storedValue(name, empty), [name, empty])
  return [useSyncExternalStore(store.subscribe, store.get, () => empty), store.update]
}

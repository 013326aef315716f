import { useEffect, useState } from 'react'

/** True once this long has passed. */
export function useElapsed(ms: number): boolean {
  const [elapsed, setElapsed] = useState(ms === 0)
  useEffect(() => {
    const timer = setTimeout(setElapsed, ms, true)
    return () => clearTimeout(timer)
  }, [ms])
  return elapsed
}

/** Counts up by itself, and at once when `advance` is called. */
export function useTicker(everyMs: number): [count: number, advance: () => void] {
  const [count, setCount] = useState(0)
  useEffect(() => {
    const timer = setTimeout(() => setCount(count + 1), everyMs)
    return () => clearTimeout(timer)
  }, [count, everyMs])
  return [count, () => setCount(count + 1)]
}

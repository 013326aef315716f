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

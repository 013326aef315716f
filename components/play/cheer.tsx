'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { rollsIn } from '@/lib/bunco/credited-rolls'
import { playerName } from '@/lib/features/play/words'
import type { Play } from './use-play'

const CHEER_MS = 4000

/** Each Bunco that arrives while the screen is on gets a moment to itself. */
export function Cheer({ play: { view, states, events } }: { play: Play }): ReactNode {
  // One that ends a round can arrive together with the next.
  const latest = [...view.before.buncos, ...rollsIn(view.tables, states, events, view.rules)].filter(
    ({ result }) => result === 'bunco',
  )
  const [seen, setSeen] = useState(latest.map(({ id }) => id))
  const [queue, setQueue] = useState<typeof latest>([])
  const fresh = latest.filter(({ id }) => !seen.includes(id))
  if (fresh.length > 0) {
    setSeen([...seen, ...fresh.map(({ id }) => id)])
    // A hall full of tables rolls them faster than they can be shown.
    setQueue([...queue, ...fresh].slice(0, 3))
  }
  const [bunco] = queue
  useEffect(() => {
    const timer = bunco && setTimeout(() => setQueue((before) => before.slice(1)), CHEER_MS)
    return () => clearTimeout(timer)
  }, [bunco])
  return (
    bunco && (
      <div
        key={bunco.id}
        role="alert"
        className={`z-10 grid place-content-center bg-gold text-center font-display leading-none font-semibold text-on-gold ${states.length > 6 ? 'rounded-3xl p-[0.4em] text-[0.35em]' : 'fixed inset-0'}`}
      >
        <p className="animate-pop text-[min(9em,22vw)]">Bunco!</p>
        <p className="text-[3.5em]">{bunco.player ? playerName(view, bunco.player) : 'The ghost'}</p>
      </div>
    )
  )
}

import type { ReactNode } from 'react'

/** Places on a three-by-three grid, read across. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

const TONES = {
  berry: ['fill-berry', 'fill-on-berry'],
  gold: ['fill-gold', 'fill-on-gold'],
  plain: ['fill-card stroke-edge', 'fill-ink'],
}

type Props = { face: number; tone?: keyof typeof TONES; className?: string }

/** Decoration: whatever it shows must also be said in words. */
export function Die({ face, tone = 'berry', className = 'size-8' }: Props): ReactNode {
  const [body, pips] = TONES[tone]
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`shrink-0 ${className}`}>
      <rect x="0.5" y="0.5" width="23" height="23" rx="5.5" className={body} />
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={6.5 + (place % 3) * 5.5}
          cy={6.5 + Math.floor(place / 3) * 5.5}
          r="2"
          className={pips}
        />
      ))}
    </svg>
  )
}

export function ThreeDice(): ReactNode {
  return (
    <div className="flex items-end justify-center gap-1.5">
      <Die face={6} tone="plain" className="size-10 -rotate-12" />
      <Die face={6} className="mb-2 size-12 rotate-6" />
      <Die face={6} tone="gold" className="size-10 rotate-18" />
    </div>
  )
}

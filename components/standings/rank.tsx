import type { ReactNode } from 'react'

export function Rank({ rank }: { rank: number | null }): ReactNode {
  const look =
    rank === 1 ? 'bg-gold text-on-gold' : rank !== null && rank <= 3 ? 'bg-blush text-berry' : 'text-soft'
  return (
    <span
      className={`grid h-8 min-w-8 shrink-0 place-items-center rounded-lg text-lg leading-none font-bold wrap-normal ${look}`}
    >
      {rank ?? (
        <span role="img" aria-label="No rank">
          –
        </span>
      )}
    </span>
  )
}

export function Movement({ places }: { places?: number | null }): ReactNode {
  if (!places) return null
  return (
    <span
      role="img"
      aria-label={`${places > 0 ? 'up' : 'down'} ${Math.abs(places)}`}
      className={`text-sm whitespace-nowrap ${places > 0 ? 'text-leaf' : 'text-soft'}`}
    >
      {/* Drawn, since looking for a font with the triangle holds up the first paint. */}
      <span
        className={`mr-0.5 inline-block size-2.5 bg-current [clip-path:polygon(50%_10%,100%_100%,0_100%)] ${places > 0 ? '' : 'rotate-180'}`}
      />
      {Math.abs(places)}
    </span>
  )
}

'use client'

import { Ticket, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { SURFACE } from '@/components/ui/card'
import type { PlayView } from '@/lib/features/play/queries'
import { useElapsed, useTicker } from './timers'

const REVEAL_MS = 7000

/** The smallest prize first, and the top one last. */
export function PrizeReveal({
  prizes,
  picking,
}: Pick<PlayView, 'picking'> & { prizes: NonNullable<PlayView['prizes']> }): ReactNode {
  const [step, advance] = useTicker(REVEAL_MS)
  const prize = prizes[prizes.length - step]
  return (
    <div className="flex grow flex-col items-center justify-center gap-[0.6em] text-center">
      <div aria-live="polite" className="flex flex-col items-center gap-[0.3em]">
        {step === 0 && <h2 className="text-[3.4em]">And the winners are…</h2>}
        {prize && (
          <div key={step} className="flex animate-pop flex-col items-center gap-[0.3em]">
            <Trophy className="size-[4em] rounded-full bg-gold p-[0.8em] text-on-gold" />
            <h2 className="text-[2em] text-berry">
              {prize.name}: {prize.reward}
            </h2>
            <p className="font-display text-[3.6em] leading-none font-semibold">{prize.winners}</p>
            <p className="text-[1.3em]">{prize.why}</p>
          </div>
        )}
        {step > prizes.length && picking && (
          <section aria-label="The picking order" className="flex flex-col gap-[0.5em]">
            <h2 className="text-[2em] text-berry">Pick your gifts!</h2>
            <ol
              className={`${SURFACE} gap-x-[2em] px-[1.2em] py-[0.7em] text-left font-display font-semibold ${picking.length > 24 ? 'text-[0.8em] md:columns-5' : 'text-[1.4em] md:columns-3'}`}
            >
              {picking.map((name, index) => (
                <li key={index} className="break-inside-avoid">
                  <span className="text-berry">{index + 1}.</span> {name}
                </li>
              ))}
            </ol>
          </section>
        )}
        {step > prizes.length && !picking && (
          <ul
            className={`grid gap-[0.6em] ${prizes.length > 6 ? 'text-[0.7em] md:grid-cols-3' : 'md:grid-cols-2'}`}
          >
            {prizes.map(({ name, reward, winners }, index) => (
              <li key={index} aria-label={name} className={`${SURFACE} px-[1.2em] py-[0.7em]`}>
                <p className="font-semibold text-berry">
                  {name}: {reward}
                </p>
                <p className="font-display text-[2em] leading-tight font-semibold">{winners}</p>
              </li>
            ))}
          </ul>
        )}
      </div>
      {step <= prizes.length && (
        <Button look="secondary" autoFocus onClick={advance}>
          Next
        </Button>
      )}
    </div>
  )
}

const SUSPENSE_MS = 2000

export function RaffleReveal({ prize, winner }: { prize: string; winner: string }): ReactNode {
  const isOut = useElapsed(SUSPENSE_MS)
  return (
    <section
      aria-label="The draw"
      aria-live="polite"
      className="flex grow flex-col items-center justify-center gap-[0.4em] text-center"
    >
      <Ticket
        className={`size-[4em] rounded-full bg-gold p-[0.8em] text-on-gold ${isOut ? '' : 'animate-ring'}`}
      />
      <h2 className="text-[2em] text-berry">{prize} goes to…</h2>
      <p
        key={`${isOut}`}
        className="min-h-[1em] animate-pop font-display text-[3.6em] leading-none font-semibold"
      >
        {isOut && winner}
      </p>
    </section>
  )
}

'use client'

import { BellRing, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Die } from '@/components/ui/die'
import { Link } from '@/components/ui/link'
import { targetOf } from '@/lib/bunco/rules'
import { isScoredAtTables } from '@/lib/core/records/night'
import type { PlayView } from '@/lib/features/play/queries'
import { headlineOf } from '@/lib/features/play/words'
import { nightPath } from '@/lib/web/paths'
import { BellFlash } from './bell'
import { Cheer } from './cheer'
import { PrizeReveal, RaffleReveal } from './reveals'
import { Sidebar } from './screen-sidebar'
import { ScreenTables } from './screen-tables'
import { useBell } from './use-bell'
import { usePlay } from './use-play'

/** Every size is in `em`, from the screen's width, so it reads the same across a room on any television. */
export function BigScreen({
  initial,
  title,
  code,
  cover,
}: {
  initial: PlayView
  title: string
  code: ReactNode
  /** Shown while no round is being played. */
  cover: ReactNode
}): ReactNode {
  const play = usePlay(initial)
  const { view } = play
  const inPlay = isScoredAtTables(view) && view.status === 'open'
  const rings = inPlay && play.isRinging
  const bell = useBell(play.bellHasRung)
  return (
    <main className="flex grow flex-col gap-[0.7em] pips p-[0.9em] text-[max(1rem,min(2.05vw,3.5vh))]">
      <header
        className={`flex items-center gap-[0.7em] rounded-3xl px-[0.8em] py-[0.4em] ${rings ? 'bg-gold text-on-gold' : 'bg-card'}`}
      >
        <div className="flex min-w-0 grow flex-wrap items-center gap-x-[0.7em]">
          {rings ? (
            <BellRing className="size-[3em] animate-ring" />
          ) : (
            <Die face={inPlay ? targetOf(view.round, view.rules) : 3} className="size-[3em]" />
          )}
          <h1 aria-live="polite" className="grow basis-[5em] text-[2.2em]">
            {inPlay ? headlineOf(view, play) : title}
          </h1>
          {inPlay && (
            <p className="font-display text-[1.4em] font-semibold">
              Round {view.round} of {view.rounds}
            </p>
          )}
          {!play.connected && <p role="status">Reconnecting…</p>}
        </div>
        <Link
          href={nightPath(view)}
          aria-label="Leave the big screen"
          className="grid size-[44px] shrink-0 place-items-center"
        >
          <X />
        </Link>
      </header>
      {view.raffle ? (
        <RaffleReveal key={view.raffle.id} {...view.raffle} />
      ) : view.prizes && (view.prizes.length > 0 || view.picking) ? (
        <PrizeReveal prizes={view.prizes} picking={view.picking} />
      ) : (
        <div className="flex grow flex-col gap-[0.7em] md:flex-row">
          {inPlay ? (
            <ScreenTables play={play} />
          ) : (
            <div className="flex grow flex-col gap-[0.4em]">
              {cover}
              <p className="text-center font-display text-[2em] font-semibold">
                {view.status === 'closed'
                  ? 'Thanks for playing!'
                  : view.onPaper
                    ? 'We’re on paper now'
                    : 'Let’s roll!'}
              </p>
            </div>
          )}
          <Sidebar play={play} code={code} />
        </div>
      )}
      <BellFlash bell={bell} waits={rings} />
      <Cheer play={play} />
    </main>
  )
}

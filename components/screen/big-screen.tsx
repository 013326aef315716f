'use client'

import { BellRing, X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { useBell } from '@/components/play/use-bell'
import { type Play, usePlay } from '@/components/play/use-play'
import { SURFACE } from '@/components/ui/card'
import { Die } from '@/components/ui/die'
import { Link } from '@/components/ui/link'
import { rollsIn } from '@/lib/bunco/play'
import { targetOf } from '@/lib/bunco/rules'
import type { PlayView } from '@/lib/play/view'
import { playerName } from '@/lib/play/words'
import { nightPath } from '@/lib/site/paths'
import { PrizeReveal } from './prize-reveal'
import { ScreenTables } from './screen-tables'

const CHEER_MS = 4000

/** Each Bunco that arrives while the screen is on gets a moment to itself. */
function Cheer({ play: { view, states, events } }: { play: Play }): ReactNode {
  const latest = rollsIn(view.tables, states, events, view.rules).filter(({ result }) => result === 'bunco')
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

function Sidebar({ play: { view, traveler }, code }: { play: Play; code: ReactNode }): ReactNode {
  return (
    <aside className="flex shrink-0 flex-col justify-between gap-[0.6em] md:w-[11em]">
      {view.rules.traveler !== 'none' && traveler && (
        <div className="rounded-3xl bg-honey p-[0.5em] text-center leading-tight">
          <h2 className="text-[0.85em]">{view.rules.travelerName}</h2>
          <p className="font-semibold">{playerName(view, traveler)}</p>
        </div>
      )}
      {view.leaders.length > 0 && (
        <section aria-label="Most wins" className={`${SURFACE} p-[0.6em] text-[0.85em]`}>
          <h2 className="text-berry">Most wins so far</h2>
          {view.leaders.map(({ player, wins }) => (
            <p key={player} className="flex justify-between gap-[0.5em] leading-snug">
              <span className="truncate">{playerName(view, player)}</span>
              <strong className="wrap-normal">{wins}</strong>
            </p>
          ))}
          {view.moreLevel > 0 && <p className="text-soft">and {view.moreLevel} more</p>}
        </section>
      )}
      {code && (
        <div className="mx-auto mt-auto w-[6.5em] text-center text-[1em]">
          {code}
          <p className="text-[0.7em]">Scan to play</p>
        </div>
      )}
    </aside>
  )
}

/** Every size is in `em`, from the screen's width, so it reads the same across a room on any television. */
export function BigScreen({
  initial,
  title,
  code,
}: {
  initial: PlayView
  title: string
  code: ReactNode
}): ReactNode {
  const play = usePlay(initial)
  const { view, bell, isOver } = play
  const inPlay = view.round > 0 && !view.onPaper && view.status === 'open'
  const rings = inPlay && bell && !isOver
  useBell(bell)
  return (
    <main className="flex grow flex-col gap-[0.7em] pips p-[0.9em] text-[max(1rem,min(2.05vw,3.5vh))]">
      <header
        className={`flex flex-wrap items-center gap-[0.7em] rounded-3xl px-[0.8em] py-[0.4em] ${rings ? 'bg-gold text-on-gold' : 'bg-card'}`}
      >
        {rings ? (
          <BellRing className="size-[3em] animate-ring" />
        ) : (
          <Die face={inPlay ? targetOf(view.round, view.rules) : 3} className="size-[3em]" />
        )}
        <h1 aria-live="polite" className="grow text-[2.2em]">
          {!inPlay
            ? title
            : isOver
              ? 'That’s the game!'
              : rings
                ? 'The bell!'
                : `Roll for ${targetOf(view.round, view.rules)}s`}
        </h1>
        {inPlay && (
          <p className="font-display text-[1.4em] font-semibold">
            Round {view.round} of {view.rounds}
          </p>
        )}
        {!play.connected && <p role="status">Reconnecting…</p>}
        <Link
          href={nightPath(view)}
          aria-label="Leave the big screen"
          className="grid size-11 place-items-center"
        >
          <X />
        </Link>
      </header>
      {view.prizes?.length ? (
        <PrizeReveal prizes={view.prizes} />
      ) : (
        <div className="flex grow flex-col gap-[0.7em] md:flex-row">
          {inPlay ? (
            <ScreenTables play={play} />
          ) : (
            <p className="grid grow place-content-center text-center font-display text-[3.5em] font-semibold">
              {view.status === 'closed'
                ? 'Thanks for playing!'
                : view.onPaper
                  ? 'We’re on paper now'
                  : 'Let’s roll!'}
            </p>
          )}
          <Sidebar play={play} code={code} />
        </div>
      )}
      <Cheer play={play} />
    </main>
  )
}

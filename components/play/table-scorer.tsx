'use client'

import { Trophy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { SaveStatus } from '@/components/live/save-status'
import { useHydrated } from '@/components/ui/browser-value'
import { ButtonLink } from '@/components/ui/button'
import { Card, Empty } from '@/components/ui/card'
import { Select } from '@/components/ui/fields'
import { useStoredValue } from '@/components/ui/stored-value'
import { Tickable } from '@/components/ui/ticks'
import { tapsUnderOtherSeats } from '@/lib/bunco/other-seats'
import type { PlayView } from '@/lib/features/play/queries'
import { departuresFrom, directionsFor, nameOfTable, playerName, tableOf } from '@/lib/features/play/words'
import { nightPath } from '@/lib/web/paths'
import { BellFlash, BellTest } from './bell'
import { RoundBanner } from './round-banner'
import { TapsSetAside } from './table-corrections'
import { TablePanel } from './table-panel'
import { type Bell, useBell } from './use-bell'
import { usePlay } from './use-play'

type Props = { initial: PlayView; playerId?: string; startAt?: string; pinned: boolean; runsGame: boolean }

function NotInPlay({ view, playerId, bell }: { view: PlayView; playerId?: string; bell: Bell }): ReactNode {
  if (view.status !== 'open')
    return (
      <Empty title={view.status === 'closed' ? 'The night is closed' : 'No game right now'}>
        <ButtonLink href={nightPath(view)}>
          {view.status === 'closed' ? 'See the winners' : 'Back to the night'}
        </ButtonLink>
      </Empty>
    )
  const greeting = playerId ? `Hello, ${playerName(view, playerId)}!` : 'The seats aren’t drawn yet'
  return (
    <Empty title={view.onPaper ? 'We’re on paper now' : greeting}>
      <p>
        {view.onPaper
          ? 'Everyone’s card has the rounds so far.'
          : 'If the hostess draws the seats on her phone, your table will appear here.'}
      </p>
      {playerId && <ButtonLink href={nightPath(view, 'my-card')}>My scorecard</ButtonLink>}
      <ButtonLink look="secondary" href={nightPath(view)}>
        Back to the night
      </ButtonLink>
      {!view.onPaper && <BellTest bell={bell} />}
      <BellFlash bell={bell} waits={false} />
    </Empty>
  )
}

/** A phone goes with its owner from table to table, or stays at one, or runs them all. */
export function TableScorer({ initial, playerId, startAt, pinned, runsGame }: Props): ReactNode {
  const play = usePlay(initial, pinned)
  const { view, states } = play
  const [place, setPlace] = useState(startAt ?? (playerId && playerId in initial.names ? 'me' : 'all'))
  const [withTally, setTally] = useStoredValue<boolean>('keeps-tally', false)
  const hydrated = useHydrated()
  const bell = useBell(play.bellHasRung && !pinned)
  if (view.status !== 'open' || view.onPaper || view.round === 0)
    return <NotInPlay view={view} playerId={playerId} bell={bell} />

  const shown = place === 'me' ? tableOf(view, playerId) : Number(place)
  const owner = place === 'me' ? playerId : undefined
  const directions = owner ? [directionsFor(view, owner, states)] : departuresFrom(view, shown || 0)
  const places = [
    ...(playerId ? [{ value: 'me', label: 'Wherever I sit' }] : []),
    ...states.map((_, index) => ({ value: `${index + 1}`, label: nameOfTable(view, index + 1) })),
    { value: 'all', label: 'Every table' },
  ]
  const setAside = tapsUnderOtherSeats(view.tables, play.events, view.rules)
  const setAsideNotice = setAside.length > 0 && <TapsSetAside view={view} runsGame={runsGame} />
  // Those who sat there need it in sight. For anyone else it goes below, and moves no button under a finger.
  const wereHers = setAside.some(({ seats }) => seats.some((player) => player === playerId))

  function choose(value: string): void {
    setPlace(value)
    if (!pinned) window.history.replaceState(null, '', `?table=${value}`)
  }

  return (
    <fieldset disabled={!hydrated} className={`relative flex min-w-0 flex-col gap-3 ${pinned ? 'mt-5' : ''}`}>
      <div className="absolute -top-9 right-1">
        {!play.connected && play.queue.waiting.length === 0 ? (
          <p role="status" className="font-semibold">
            Reconnecting…
          </p>
        ) : (
          <SaveStatus queue={play.queue} isBlank={play.events.length === 0} />
        )}
      </div>
      <RoundBanner play={play} />
      <BellFlash bell={bell} waits={play.isRinging && !pinned} />
      <div
        aria-live="polite"
        // At the bell this is old news. It fades but keeps its room, or the buttons would move under a finger.
        className={`rounded-3xl px-4 py-3 font-display text-xl leading-snug font-semibold empty:absolute empty:p-0 ${play.bellHasRung ? 'text-soft' : 'bg-mint'}`}
      >
        {!play.isOver && !pinned && directions.map((line) => <p key={line}>{line}</p>)}
      </div>
      {wereHers && setAsideNotice}
      {play.isOver && !pinned && (
        <ButtonLink href={nightPath(view, 'prizes')}>
          <Trophy /> See the prizes
        </ButtonLink>
      )}
      <div
        className={`grid grid-cols-1 items-start gap-3 ${place === 'all' ? 'md:grid-cols-2 lg:grid-cols-3' : ''}`}
      >
        {states.map(
          (state, index) =>
            (place === 'all' || shown === index + 1) && (
              <TablePanel
                key={`${view.round} ${index}`}
                play={play}
                table={index + 1}
                state={state}
                withTally={withTally}
                playerId={owner}
              />
            ),
        )}
      </div>

      {!wereHers && setAsideNotice}
      {view.rules.traveler !== 'none' && play.traveler && (
        <p className="text-center">
          {playerName(view, play.traveler)} has the {view.rules.travelerName}.
        </p>
      )}
      <Card>
        <Select
          name=""
          label="This phone scores"
          options={places}
          value={place}
          onChange={({ target }) => choose(target.value)}
        />
        <Tickable
          type="checkbox"
          label="Keep the tally here too"
          checked={withTally}
          onChange={({ target }) => setTally(() => target.checked)}
          className="py-2"
        />
        {!pinned && <BellTest bell={bell} />}
      </Card>
    </fieldset>
  )
}

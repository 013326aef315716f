import { useEffect, useState } from 'react'
import { listenTo } from '@/components/live/listen'
import { type QueueView, watchQueues } from '@/components/live/queue'
import { useQueue } from '@/components/live/use-queue'
import { rollsIn } from '@/lib/bunco/credited-rolls'
import {
  bellHasRung,
  foldRound,
  gameIsOver,
  type PlayEvent,
  seatingKey,
  seatsOfKey,
  type TableState,
  type TableTap,
} from '@/lib/bunco/play'
import { travelerAfter } from '@/lib/bunco/traveler'
import type { StoredEvent } from '@/lib/core/records/play-log'
import type { PlayView } from '@/lib/features/play/queries'
import type { PlayMessage } from '@/lib/features/play/relay'
import { describeTap } from '@/lib/features/play/words'
import { nightApiPath } from '@/lib/web/paths'

export type Play = {
  view: PlayView
  /** This round's, with the taps that are still waiting on this phone. */
  events: PlayEvent[]
  states: TableState[]
  /** It stays true once the game is over. */
  bellHasRung: boolean
  /** The bell has rung, and the room is waiting for the last tables to report. */
  isRinging: boolean
  isOver: boolean
  traveler: string | null
  connected: boolean
  queue: QueueView<unknown, unknown>
  tap(table: number, tap: TableTap, round?: number): void
}

type Tapped = TableTap & { round: number; table: number; seated?: string; tappedAt?: number }

/** The log only grows, so events from the view, the stream and this phone's own answers are simply pooled. */
function pooled(known: StoredEvent[], more: StoredEvent[]): StoredEvent[] {
  const ids = new Set(known.map(({ id }) => id))
  const fresh = more.filter(({ id }) => !ids.has(id))
  return fresh.length === 0 ? known : [...known, ...fresh].sort((one, other) => one.sequence - other.sequence)
}

/** The night as it is played. With `pinned` it stays on the round that it was given, for a correction. */
export function usePlay(initial: PlayView, pinned = false): Play {
  const [view, setView] = useState(initial)
  const [known, setKnown] = useState(initial.events)
  const [connected, setConnected] = useState(true)
  const [queueView, queue] = useQueue<Tapped, { events: StoredEvent[] }>(nightApiPath(initial, 'play'))
  const liveUrl = nightApiPath(initial, 'live')

  useEffect(() => {
    // The first view after connecting replaces what was known, since the site may have been restored from a backup.
    let sinceConnecting: StoredEvent[] | null = null
    function onMessage(message: PlayMessage): void {
      if (message.type === 'tap') {
        sinceConnecting?.push(message.event)
        return setKnown((before) => pooled(before, [message.event]))
      }
      if (pinned) return
      const [{ round, events }, fresh] = [message.view, sinceConnecting]
      sinceConnecting = null
      setView(message.view)
      setKnown((before) =>
        pooled(
          (fresh ?? before).filter((event) => event.round >= round),
          events,
        ),
      )
    }
    return listenTo(liveUrl, onMessage, (isConnected) => {
      sinceConnecting = []
      setConnected(isConnected)
    })
  }, [liveUrl, pinned])

  useEffect(() => {
    let last: unknown
    return watchQueues(() => {
      const { answer } = queue().view()
      if (answer !== last) setKnown((before) => pooled(before, answer?.events ?? []))
      last = answer
    })
  }, [queue])

  // A waiting tap's time is by this phone's clock, which cannot be compared with the site's.
  const waiting = queueView.waiting.map(({ tap }) => ({
    ...tap,
    tappedAt: undefined,
    seats: tap.seated === undefined || 'of' in tap ? undefined : seatsOfKey(tap.seated),
  }))
  const events = [...known, ...waiting].filter(({ round }) => round === view.round)
  const states = foldRound(view.tables, events, view.rules)
  const [hasRung, isOver] = [bellHasRung(states, view.rules), gameIsOver(view, states)]
  return {
    view,
    events,
    states,
    connected,
    queue: queueView,
    bellHasRung: hasRung,
    isRinging: hasRung && !isOver,
    isOver,
    traveler: view.after
      ? view.after.traveler
      : travelerAfter(view.before.traveler, rollsIn(view.tables, states, events, view.rules), view.rules),
    tap(table, tap, round = view.round) {
      const seats = round === view.round ? view.tables[table - 1] : undefined
      const state = (round === view.round ? states : view.before.tables)[table - 1]
      // A roll that is tapped after its table's result was only remembered, and nobody knows when it was.
      const isLive = tap.kind === 'roll' && !pinned && round === view.round && state?.winner === null
      const tapped = {
        ...tap,
        round,
        table,
        seated: seats && seatingKey(seats),
        tappedAt: isLive ? Date.now() : undefined,
      }
      queue().add(
        tapped,
        `round ${round}, ${state ? describeTap(view, { ...tapped, id: '' }, state) : 'an undo'}`,
        `${round} ${table} ${tapped.seated}`,
      )
    },
  }
}

export type TableProps = {
  play: Play
  table: number
  state: TableState
  withTally: boolean
  /** Whom the phone goes with. Her team is Us, which is otherwise seat 1's. */
  playerId?: string
}

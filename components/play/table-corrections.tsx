import { ArrowLeftRight, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, ButtonLink } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { pairedUp, type Pairing } from '@/lib/bunco/play'
import { pairsGhosts, sidesOf } from '@/lib/bunco/seating'
import type { PlayView } from '@/lib/features/play/queries'
import { cameFrom, describeTap, inSentence, nameOfTable, teamName } from '@/lib/features/play/words'
import { nightPath } from '@/lib/web/paths'
import { useElapsed } from './timers'
import type { TableProps } from './use-play'

/** The table that this phone scored in the round before: one that goes with its owner may have moved since. */
export function lastTable({ play, table, playerId }: TableProps): number {
  return playerId ? cameFrom(play.view, playerId) : table
}

/** The last tap, every Bunco, and just after a move, the result that caused it. */
export function Undo(props: TableProps): ReactNode {
  const { play, table, state } = props
  const { view } = play
  const from = lastTable(props)
  const last = useElapsed(view.takeBackMs) ? undefined : view.before.tables[from - 1]
  const where = from === table ? '' : ` at ${inSentence(nameOfTable(view, from))}`
  const undo = (id: string, label: string, at = table, round?: number): ReactNode => (
    <Button
      key={id}
      look="quiet"
      onClick={() => play.tap(at, { kind: 'undo', of: id }, round)}
      className="justify-start text-left"
    >
      <Undo2 /> Undo {label}
    </Button>
  )
  return (
    <>
      {state.taps
        .filter((tap) => tap === state.taps.at(-1) || (tap.kind === 'roll' && tap.result === 'bunco'))
        .reverse()
        .map((tap) => undo(tap.id, describeTap(view, tap, state)))}
      {play.events.length === 0 &&
        last?.resultId &&
        undo(last.resultId, `round ${view.round - 1}’s result${where}`, from, view.round - 1)}
    </>
  )
}

export function OtherPairings({ play, table, state }: TableProps): ReactNode {
  const { view } = play
  const seated = view.tables[table - 1]
  if (!seated || !view.rules.partners) return null
  // After round 1, seats 1 and 2 came as a pair, and so cannot be partners again.
  const pairings: Pairing[] = view.round === 1 ? [2, 3, 4] : [3, 4]
  const others = pairings.filter(
    (partner) => partner !== state.partner && !pairsGhosts(pairedUp(seated, partner)),
  )
  if (others.length === 0) return null
  return (
    <Disclosure summary="Change partners">
      {others.map((partner) => (
        <Button key={partner} look="small" onClick={() => play.tap(table, { kind: 'pairing', partner })}>
          <ArrowLeftRight /> Pair {teamName(view, pairedUp(seated, partner)[0])}
        </Button>
      ))}
    </Disclosure>
  )
}

/** An undo that arrived after the next round had begun leaves the last one without a result. */
export function MissingResult(props: TableProps): ReactNode {
  const { play, table } = props
  const { view } = play
  const from = lastTable(props)
  const last = view.before.tables[from - 1]
  if (last?.winner !== null) return null
  return (
    <Notice tone="warning">
      <p>
        Who won round {view.round - 1} at{' '}
        {from === table ? 'this table' : inSentence(nameOfTable(view, from))}?
      </p>
      {sidesOf(last.teams).map((winner) => (
        <Button
          key={winner}
          look="secondary"
          onClick={() => play.tap(from, { kind: 'result', winner, replaces: null }, view.round - 1)}
        >
          {teamName(view, last.teams[winner])}
        </Button>
      ))}
    </Notice>
  )
}

/** Without this, a phone that finds its signal again would seem to have lost its taps. */
export function TapsSetAside({ view, runsGame }: { view: PlayView; runsGame: boolean }): ReactNode {
  return (
    <Notice tone="warning">
      <p role="status">
        The seats changed while a phone had no signal. Its taps are kept
        {runsGame ? '.' : ': ask the hostess to open Run the game, and say who really played.'}
      </p>
      {runsGame && (
        <ButtonLink look="small" href={nightPath(view, 'tables')}>
          Say who really played
        </ButtonLink>
      )}
    </Notice>
  )
}

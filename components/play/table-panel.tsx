'use client'

import { ArrowLeftRight, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { type CountedRoll, pairedUp, type Pairing, sideOfSeat, type TableState } from '@/lib/bunco/play'
import { pairsGhosts, seatsAt, type Side, SIDES, tableFrom } from '@/lib/bunco/seating'
import { describeTap, nameOfTable, playerName, ROLL_WORDS, teamName } from '@/lib/play/words'
import { useElapsed } from './use-elapsed'
import type { Play } from './use-play'

type Props = {
  play: Play
  table: number
  state: TableState
  withTally: boolean /** Whose team is Us. Otherwise it is seat 1's. */
  playerId?: string
}

/** The last table's report brings up the next round at once, where a double tap must not land. */
const SETTLE_MS = 900

const PAD = 'min-h-13 min-w-0 rounded-2xl px-2 leading-tight font-semibold transition active:scale-95'
const PLAIN_PAD = `${PAD} border-2 border-edge bg-card`

function TeamColumn({
  play,
  table,
  state,
  withTally,
  side,
  isUs,
  ready,
  onBaby,
}: Props & { side: Side; isUs: boolean; ready: boolean; onBaby(): void }): ReactNode {
  const { view } = play
  const name = teamName(view, state.teams[side])
  const points = (amount: number, label: string): ReactNode => (
    <button
      type="button"
      aria-label={`${label} for ${name}`}
      onClick={() => play.tap(table, { kind: 'points', side, points: amount })}
      className={`${PLAIN_PAD} grow text-xl`}
    >
      {label}
    </button>
  )
  return (
    <div className="row-span-3 grid min-w-0 grid-rows-subgrid gap-y-2 text-center">
      <div>
        <p className="text-sm font-bold tracking-widest text-soft uppercase">{isUs ? 'Us' : 'Them'}</p>
        {state.teams[side].map((player, index) => (
          <p key={index} className={`leading-tight font-semibold ${player ? '' : 'text-soft italic'}`}>
            {playerName(view, player)}
          </p>
        ))}
      </div>
      <div className="flex flex-col gap-2">
        {(withTally || state.keepsTally) && (
          <output aria-label={`Points for ${name}`} className="font-display text-5xl font-semibold">
            {state.points[side]}
          </output>
        )}
        {withTally && (
          <div className="flex flex-wrap gap-1.5">
            {points(1, '+1')}
            {points(2, '+2')}
            <button
              type="button"
              aria-label={`Baby for ${name}`}
              onClick={
                view.countsBabies
                  ? onBaby
                  : () => play.tap(table, { kind: 'points', side, points: view.rules.babyPoints })
              }
              className={`${PLAIN_PAD} w-full`}
            >
              Baby +{view.rules.babyPoints}
            </button>
          </div>
        )}
      </div>
      <button
        type="button"
        aria-label={`${name} won`}
        aria-pressed={state.winner === side}
        disabled={!ready}
        onClick={() => state.winner !== side && play.tap(table, { kind: 'result', winner: side })}
        className={`${PAD} min-h-18 border-2 border-berry font-display text-2xl text-berry aria-pressed:border-leaf aria-pressed:bg-leaf aria-pressed:text-on-leaf`}
      >
        {state.winner === side ? '✓ Won' : 'Won'}
      </button>
    </div>
  )
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

function Rolls({
  play,
  table,
  withTally,
  asking,
  onAsk,
}: Props & { asking: CountedRoll | null; onAsk(roll: CountedRoll | null): void }): ReactNode {
  const { view } = play
  if (asking) {
    return (
      <div
        ref={bringIntoView}
        role="group"
        aria-label="Who rolled it?"
        className="grid grid-cols-2 gap-2 rounded-2xl bg-honey p-2"
      >
        <p className="col-span-2 text-center font-semibold">{ROLL_WORDS[asking]}! Who rolled it?</p>
        {seatsAt(view.tables[table - 1] ?? tableFrom([])).map((player, index) => (
          <button
            key={index}
            type="button"
            autoFocus={index === 0}
            className={PLAIN_PAD}
            onClick={() => {
              play.tap(table, { kind: 'roll', result: asking, seat: index + 1 })
              onAsk(null)
            }}
          >
            {player
              ? playerName(view, player)
              : `${sideOfSeat(index + 1, play.states[table - 1]?.partner ?? 3) === 0 ? 'Our' : 'Their'} ghost`}
          </button>
        ))}
        <button type="button" onClick={() => onAsk(null)} className={`${buttonClass('quiet')} col-span-2`}>
          Never mind
        </button>
      </div>
    )
  }
  return (
    <div className="flex gap-2">
      <button
        type="button"
        onClick={() => onAsk('bunco')}
        className={`${PAD} grow bg-gold font-display text-2xl text-on-gold`}
      >
        Bunco!
      </button>
      {view.countsBabies && !withTally && (
        <button type="button" onClick={() => onAsk('baby')} className={PLAIN_PAD}>
          Baby
        </button>
      )}
      {view.rules.wipeOut && (
        <button type="button" onClick={() => onAsk('wipe-out')} className={PLAIN_PAD}>
          Wipe-out
        </button>
      )}
    </div>
  )
}

/** The last tap, every Bunco, and just after a move, the result that caused it. */
function Undo({ play, table, state }: Props): ReactNode {
  const { view } = play
  const last = useElapsed(view.takeBackMs) ? undefined : view.before.tables[table - 1]
  const undo = (id: string, label: string, round?: number): ReactNode => (
    <button
      key={id}
      type="button"
      onClick={() => play.tap(table, { kind: 'undo', of: id }, round)}
      className={`${buttonClass('quiet')} justify-start text-left`}
    >
      <Undo2 /> Undo {label}
    </button>
  )
  return (
    <>
      {state.taps
        .filter((tap) => tap === state.taps.at(-1) || (tap.kind === 'roll' && tap.result === 'bunco'))
        .toReversed()
        .map((tap) => undo(tap.id, describeTap(view, tap, state)))}
      {play.events.length === 0 &&
        last?.resultId &&
        undo(last.resultId, `round ${view.round - 1}’s result`, view.round - 1)}
    </>
  )
}

function OtherPairings({ play, table, state }: Props): ReactNode {
  const { view } = play
  const seated = view.tables[table - 1] ?? state.teams
  // After round 1, seats 1 and 2 came as a pair, and so cannot be partners again.
  const pairings: Pairing[] = view.round === 1 ? [2, 3, 4] : [3, 4]
  return pairings
    .filter((partner) => partner !== state.partner && !pairsGhosts(pairedUp(seated, partner)))
    .map((partner) => (
      <button
        key={partner}
        type="button"
        onClick={() => play.tap(table, { kind: 'pairing', partner })}
        className={`${buttonClass('quiet')} justify-start text-left`}
      >
        <ArrowLeftRight /> Change partners: {teamName(view, pairedUp(seated, partner)[0])}
      </button>
    ))
}

export function TablePanel(props: Props): ReactNode {
  const { play, table, state } = props
  const [asking, setAsking] = useState<CountedRoll | null>(null)
  const ready = useElapsed(SETTLE_MS)
  const sides = props.playerId && state.teams[1].includes(props.playerId) ? SIDES.toReversed() : SIDES
  const isLevel =
    play.bell && state.winner === null && state.keepsTally && state.points[0] === state.points[1]
  return (
    <Card title={nameOfTable(play.view, table)}>
      {isLevel && (
        <div role="alert">
          <Notice tone="warning">You’re level. Play on until one team leads.</Notice>
        </div>
      )}
      <div className="grid grid-cols-2 gap-x-3">
        {sides.map((side) => (
          <TeamColumn
            key={side}
            isUs={side === sides[0]}
            ready={ready}
            {...props}
            side={side}
            onBaby={() => setAsking('baby')}
          />
        ))}
      </div>
      <Rolls {...props} asking={asking} onAsk={setAsking} />
      <div className="-my-1 flex flex-col">
        <Undo {...props} />
        {state.winner === null && <OtherPairings {...props} />}
      </div>
    </Card>
  )
}

import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { type CountedRoll, sideOfSeat } from '@/lib/bunco/play'
import { seatsAt, type Side, tableFrom } from '@/lib/bunco/seating'
import { playerName, ROLL_WORDS, teamName } from '@/lib/play/words'
import type { TableProps } from './use-play'

const PAD = 'min-h-13 min-w-0 rounded-2xl px-2 leading-tight font-semibold transition active:scale-95'
const PLAIN_PAD = `${PAD} border-2 border-edge bg-card`

export function TeamColumn({
  play,
  table,
  state,
  withTally,
  side,
  isUs,
  ready,
  onBaby,
}: TableProps & { side: Side; isUs: boolean; ready: boolean; onBaby(): void }): ReactNode {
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

export function Rolls({
  play,
  table,
  withTally,
  asking,
  onAsk,
}: TableProps & { asking: CountedRoll | null; onAsk(roll: CountedRoll | null): void }): ReactNode {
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

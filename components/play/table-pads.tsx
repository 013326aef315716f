import type { ReactNode } from 'react'
import type { Side } from '@/lib/bunco/seating'
import { playerName, teamName } from '@/lib/features/play/words'
import type { TableProps } from './use-play'

export const PAD = 'min-h-13 min-w-0 rounded-2xl px-2 leading-tight font-semibold transition active:scale-95'
export const PLAIN_PAD = `${PAD} border-2 border-edge bg-card`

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
  const showsPoints = withTally || state.keepsTally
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
        {view.rules.partners && (
          <p className="text-sm font-bold tracking-widest text-soft uppercase">{isUs ? 'Us' : 'Them'}</p>
        )}
        {(view.rules.partners || showsPoints) &&
          state.teams[side]?.map((player, index) => (
            <p
              key={index}
              className={`py-0.5 leading-tight font-semibold ${player ? '' : 'text-soft italic'}`}
            >
              {playerName(view, player)}
            </p>
          ))}
      </div>
      <div className="flex flex-col gap-2">
        {showsPoints && (
          <output aria-label={`Points for ${name}`} className="text-5xl font-bold">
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
        onClick={() =>
          state.winner !== side &&
          play.tap(table, { kind: 'result', winner: side, replaces: state.reports[0]?.id ?? null })
        }
        className={`${PAD} min-h-18 border-2 border-berry font-display text-2xl text-berry aria-pressed:border-leaf aria-pressed:bg-leaf aria-pressed:text-on-leaf`}
      >
        {/* With no partners the buttons are in two rows, and a name between them could be either's. */}
        {!view.rules.partners && <span className="block font-sans text-base">{name}</span>}
        {state.winner === side ? '✓ Won' : 'Won'}
      </button>
    </div>
  )
}

import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { type CountedRoll, sideOfSeat } from '@/lib/bunco/play'
import { seatsAt, tableFrom } from '@/lib/bunco/seating'
import { playerName, ROLL_WORDS } from '@/lib/play/words'
import { PAD, PLAIN_PAD } from './table-pads'
import type { TableProps } from './use-play'

export function Rolls({
  play,
  table,
  state,
  withTally,
  asking,
  onAsk,
}: TableProps & { asking: CountedRoll | null; onAsk(roll: CountedRoll | null): void }): ReactNode {
  const { view } = play

  /** Two phones may both report one shout. */
  function isAnother(seat: number, name: string): boolean {
    return (
      !state.taps.some((tap) => tap.kind === 'roll' && tap.result === 'bunco' && tap.seat === seat) ||
      window.confirm(`${name} already has a Bunco this round. Is this another one?`)
    )
  }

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
              if (asking !== 'bunco' || isAnother(index + 1, playerName(view, player)))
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
    <div className="flex flex-wrap gap-2 wrap-normal">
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

/** As a `ref`, scrolls no further than it takes to show the element. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

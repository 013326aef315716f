import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { type CountedRoll, nextNth, type PlayEvent, sideOfSeat } from '@/lib/bunco/play'
import { ROLL_WORDS } from '@/lib/core/words/cards'
import { playerName, seatsIn } from '@/lib/features/play/words'
import { PAD, PLAIN_PAD } from './table-pads'
import { useElapsed } from './timers'
import type { Play, TableProps } from './use-play'

const ASKING = 'grid grid-cols-2 gap-2 rounded-2xl bg-honey p-2'
const DOUBLE_TAP_MS = 500

/** Yes waits a moment, because it appears under the finger that tapped her name. */
function AnotherBunco({
  question,
  onAnswer,
}: {
  question: string
  onAnswer(isAnother: boolean): void
}): ReactNode {
  const ready = useElapsed(DOUBLE_TAP_MS)
  return (
    <div ref={bringIntoView} role="group" aria-label={question} className={ASKING}>
      <p className="col-span-2 text-center font-semibold">{question}</p>
      <button type="button" autoFocus className={PLAIN_PAD} onClick={() => onAnswer(false)}>
        No, the same one
      </button>
      <button type="button" disabled={!ready} className={PLAIN_PAD} onClick={() => onAnswer(true)}>
        Yes, another one
      </button>
    </div>
  )
}

/**
 * Reports a roll, and then calls `onDone`. A second Bunco is first asked about, since another phone may have reported
 * the same shout. The caller shows that `question`, which needs no signal.
 */
export function useRollTap(
  play: Play,
  { round, table, taps }: { round: number; table: number; taps: PlayEvent[] },
  onDone: (roller: string | null) => void,
): { tapRoll(result: CountedRoll, seat: number): void; question: ReactNode } {
  const [doubted, setDoubted] = useState<number | null>(null)
  const nameAt = (seat: number): string =>
    playerName(play.view, seatsIn(play.view, { round, table })[seat - 1])
  function report(result: CountedRoll, seat: number): void {
    play.tap(table, { kind: 'roll', result, seat, nth: nextNth(taps, result, seat) }, round)
    onDone(nameAt(seat))
  }
  const when = round === play.view.round ? 'this round' : `in round ${round}`
  return {
    tapRoll: (result, seat) =>
      result === 'bunco' && nextNth(taps, result, seat) > 1 ? setDoubted(seat) : report(result, seat),
    question: doubted && (
      <AnotherBunco
        question={`${nameAt(doubted)} already has a Bunco ${when}. Is this another one?`}
        onAnswer={(isAnother) => {
          setDoubted(null)
          if (isAnother) report('bunco', doubted)
          else onDone(null)
        }}
      />
    ),
  }
}

export function Rolls({
  play,
  table,
  state,
  withTally,
  asking,
  onAsk,
}: TableProps & { asking: CountedRoll | null; onAsk(roll: CountedRoll | null): void }): ReactNode {
  const { view } = play
  const { tapRoll, question } = useRollTap(play, { round: view.round, table, taps: state.taps }, () =>
    onAsk(null),
  )

  if (question) return question
  if (asking) {
    return (
      <div ref={bringIntoView} role="group" aria-label="Who rolled it?" className={ASKING}>
        <p className="col-span-2 text-center font-semibold">{ROLL_WORDS[asking]}! Who rolled it?</p>
        {seatsIn(view, { round: view.round, table }).map(
          (player, index) =>
            (player || view.rules.partners) && (
              <button
                key={index}
                type="button"
                autoFocus={index === 0}
                className={PLAIN_PAD}
                onClick={() => tapRoll(asking, index + 1)}
              >
                {player
                  ? playerName(view, player)
                  : `${sideOfSeat(index + 1, state.partner) === 0 ? 'Our' : 'Their'} ghost`}
              </button>
            ),
        )}
        <Button look="quiet" onClick={() => onAsk(null)} className="col-span-2">
          Never mind
        </Button>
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

'use client'

import { type ReactNode, useRef } from 'react'
import { SURFACE } from '@/components/ui/card'
import { Die } from '@/components/ui/die'
import { type Mark, markAt } from '@/lib/bunco/marks'
import { type HouseRules, setsOf, targetOf } from '@/lib/bunco/rules'
import { MARK_WORDS } from '@/lib/features/cards/tap-words'
import type { Sending } from './sending'

const RUB_OUT_AFTER_MS = 600

const BUTTONS = {
  W: {
    text: 'W',
    look: 'h-14 text-2xl aria-pressed:border-leaf aria-pressed:bg-leaf aria-pressed:text-on-leaf',
  },
  L: {
    text: 'L',
    look: 'h-14 text-2xl aria-pressed:border-berry aria-pressed:bg-berry aria-pressed:text-on-berry',
  },
  S: { text: 'Out', look: 'h-11 aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-paper' },
}

type Props = {
  marks: string
  rounds: number
  rules: Pick<HouseRules, 'targets'>
  canSitOut: boolean
  sending: Sending
  onMark(round: number, mark: Mark): void
}

/** The paper card's sets. Tapping a mark again rubs it out, though not by a double tap. */
export function RoundGrid({ marks, rounds, rules, canSitOut, sending, onMark }: Props): ReactNode {
  const lastTap = useRef({ round: 0, at: 0 })
  const choices: (keyof typeof BUTTONS)[] = canSitOut || marks.includes('S') ? ['W', 'L', 'S'] : ['W', 'L']

  function tap(round: number, mark: Mark, at: number): void {
    const isDoubleTap = lastTap.current.round === round && at - lastTap.current.at < RUB_OUT_AFTER_MS
    lastTap.current = { round, at }
    if (markAt(marks, round) !== mark) onMark(round, mark)
    else if (!isDoubleTap) onMark(round, '-')
  }

  // Marks past the last round stay in view, so that they can be rubbed out.
  return setsOf(Math.max(rounds, marks.length), rules).map((set, index) => (
    <section key={index} className={`${SURFACE} px-2 pt-2.5 pb-2 sm:p-4`}>
      <h2 className="px-2 pb-1 text-lg">Set {index + 1}</h2>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(max(2.8rem,16%),1fr))]">
        {set.map((round) => (
          <div
            key={round}
            className={`flex flex-col items-center gap-1.5 rounded-2xl px-0.5 py-1.5 sm:px-1.5 ${round === marks.length + 1 ? 'bg-honey' : ''}`}
          >
            <Die face={targetOf(round, rules)} tone="plain" className="size-7" />
            {choices.map((mark) => (
              <button
                key={mark}
                {...sending({ kind: 'mark', round, mark: markAt(marks, round) === mark ? '-' : mark })}
                aria-label={`Round ${round}, rolling for ${targetOf(round, rules)}: ${MARK_WORDS[mark]}`}
                aria-pressed={markAt(marks, round) === mark}
                onClick={(event) => {
                  event.preventDefault()
                  tap(round, mark, event.timeStamp)
                }}
                className={`w-full rounded-xl border-2 border-edge bg-card font-display font-semibold text-soft transition active:scale-95 ${BUTTONS[mark].look}`}
              >
                {BUTTONS[mark].text}
              </button>
            ))}
          </div>
        ))}
      </div>
    </section>
  ))
}

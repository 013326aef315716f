import { BellRing } from 'lucide-react'
import type { ReactNode } from 'react'
import { Die } from '@/components/ui/die'
import { counted, listed } from '@/lib/base/text/words'
import { targetOf } from '@/lib/bunco/rules'
import { headlineOf, nameOfTable } from '@/lib/features/play/words'
import type { Play } from './use-play'

/** One height in every state, so that the bell never moves a button under a finger. */
export function RoundBanner({ play }: { play: Play }): ReactNode {
  const { view, states, isRinging } = play
  const waiting = states.flatMap(({ winner }, index) => (winner === null ? nameOfTable(view, index + 1) : []))
  const target = targetOf(view.round, view.rules)
  return (
    <div
      className={`flex min-h-22 flex-wrap items-center gap-3 rounded-3xl px-4 py-2 ${isRinging ? 'bg-gold text-on-gold' : 'bg-blush'}`}
    >
      {isRinging ? (
        <BellRing className="size-13 shrink-0 animate-ring" />
      ) : (
        <Die face={target} className="size-13" />
      )}
      <div role="status" className="min-w-0 grow basis-[9rem]">
        <p className="font-display text-2xl leading-tight font-semibold">{headlineOf(view, play)}</p>
        <p className="leading-tight">
          {isRinging && waiting.length > 0
            ? `${view.rules.atBell === 'stop' ? 'Stop rolling' : 'Finish the turn'}. Waiting for ${waiting.length > 2 ? counted(waiting.length, 'table') : listed(waiting)}.`
            : `Round ${view.round} of ${view.rounds}`}
        </p>
      </div>
    </div>
  )
}

import type { ReactNode } from 'react'
import { listed } from '@/lib/base/text/words'
import { nameIn, type NightRecord } from '@/lib/core/records/night'

/** `turns` has those who sit out, for each round. */
export function TurnsSheet({ night, turns }: { night: NightRecord; turns: string[][] }): ReactNode {
  if (turns.flat().length === 0) return null
  return (
    <section data-piece className="flex break-before-page flex-col gap-3 p-2">
      <h2 className="text-3xl">Who sits out when</h2>
      <p>
        On your turn, give your chair to someone who has just sat out. That round is neither a win nor a loss.
      </p>
      <ol className="gap-x-6 sm:columns-2 print:columns-2">
        {turns.map((players, index) => (
          <li key={index} className="break-inside-avoid border-b border-edge py-1">
            <strong>Round {index + 1}:</strong>{' '}
            {listed(players.map((player) => nameIn(night, player))) || 'nobody'}
          </li>
        ))}
      </ol>
    </section>
  )
}

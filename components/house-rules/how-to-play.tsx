import type { ReactNode } from 'react'
import { howToPlay } from '@/lib/house-rules/words'
import type { NightRecord } from '@/lib/nights/record'

export function HowToPlay({ night }: { night: NightRecord }): ReactNode {
  return (
    <ol className="flex list-decimal flex-col gap-2 pl-6">
      {howToPlay(night.rules, night.rounds).map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  )
}

'use client'

import { type ReactNode, useState } from 'react'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { type CountedRoll, leadersAt } from '@/lib/bunco/play'
import { sidesOf } from '@/lib/bunco/seating'
import { nameOfTable } from '@/lib/features/play/words'
import { Rolls } from './roll-pads'
import { RememberedBunco, Twins } from './roll-questions'
import { MissingResult, OtherPairings, Undo } from './table-corrections'
import { TeamColumn } from './table-pads'
import { useElapsed } from './timers'
import type { TableProps } from './use-play'

/** The last table's report brings up the next round at once, where a double tap must not land. */
const SETTLE_MS = 900

export function TablePanel(props: TableProps): ReactNode {
  const { play, table, state } = props
  const [asking, setAsking] = useState<CountedRoll | null>(null)
  const ready = useElapsed(SETTLE_MS)
  const { partners } = play.view.rules
  const sides = sidesOf(state.teams)
  if (partners && props.playerId && state.teams[1]?.includes(props.playerId)) sides.reverse()
  const isLevel = play.bellHasRung && state.winner === null && state.keepsTally && leadersAt(state).length > 1
  return (
    <Card title={nameOfTable(play.view, table)}>
      <MissingResult {...props} />
      {isLevel && (
        <div role="alert">
          <Notice tone="warning">You’re level. Play on until one {partners && 'team '}leads.</Notice>
        </div>
      )}
      <div
        className={`grid gap-x-3 gap-y-2 ${partners ? 'grid-cols-[repeat(auto-fit,minmax(6rem,1fr))]' : 'grid-cols-2'}`}
      >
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
      <Twins {...props} />
      {/* Keeps room for every line, so that a result here does not move the next table's buttons. */}
      <div className={`-my-1 flex flex-col ${play.view.round > 1 ? 'min-h-33' : 'min-h-22'}`}>
        <div className="flex min-h-11 flex-col">
          <Undo {...props} />
        </div>
        <RememberedBunco {...props} />
        {state.winner === null && <OtherPairings {...props} />}
      </div>
    </Card>
  )
}

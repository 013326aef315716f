import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { describeTap, playerName } from '@/lib/features/play/words'
import { useRollTap } from './roll-pads'
import { lastTable } from './table-corrections'
import type { TableProps } from './use-play'

/** Two phones heard one shout, or she really rolled two. Whatever is not answered here is asked at closing. */
export function Twins({ play, table, state }: TableProps): ReactNode {
  return state.twins.map((twin) => (
    <div key={twin.id} role="alert">
      <Notice tone="warning">
        <p>Two phones reported a {describeTap(play.view, twin, state)}. How many did she roll?</p>
        <div className="flex flex-wrap gap-2">
          {(['undo', 'confirm'] as const).map((kind) => (
            <Button key={kind} look="secondary" onClick={() => play.tap(table, { kind, of: twin.id })}>
              {kind === 'undo' ? 'Just the one' : 'She rolled two'}
            </Button>
          ))}
        </div>
      </Notice>
    </div>
  ))
}

/** It goes on her card in the round that it was rolled in, so it rings no bell and takes no traveler from a later one. */
export function RememberedBunco(props: TableProps): ReactNode {
  const { play } = props
  const { view } = play
  const [added, setAdded] = useState<string | null>(null)
  const table = lastTable(props)
  const last = view.before.tables[table - 1]
  const round = view.round - 1
  const { tapRoll, question } = useRollTap(play, { round, table, taps: last?.rolls ?? [] }, setAdded)
  if (!last) return null
  const rollers = last.seats.flatMap((player, index) =>
    player || (view.rules.partners && view.rules.ghostBunco === 'partner')
      ? { seat: index + 1, name: playerName(view, player) }
      : [],
  )
  return (
    <Disclosure summary="A Bunco from last round">
      <div role="status">
        {added ? (
          <Notice tone="good">
            Added to round {round}: a Bunco by {added}.
          </Notice>
        ) : (
          <p>Who rolled it in round {round}?</p>
        )}
      </div>
      {question ?? (
        <div className="flex flex-wrap gap-2">
          {rollers.map(({ seat, name }) => (
            <Button key={seat} look="small" onClick={() => tapRoll('bunco', seat)}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </Disclosure>
  )
}

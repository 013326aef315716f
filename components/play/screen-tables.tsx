'use client'

import { Footprints, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { SURFACE } from '@/components/ui/card'
import type { TableState } from '@/lib/bunco/play'
import { sidesOf } from '@/lib/bunco/seating'
import type { PlayView } from '@/lib/features/play/queries'
import { cameFrom, nameOfTable, playerName, playerNames } from '@/lib/features/play/words'
import { useTicker } from './timers'
import type { Play } from './use-play'

const TABLES_IN_A_ROW = 3
const TABLES_ON_A_PAGE = 6
const PAGE_MS = 8000

type AtTable = { view: PlayView; table: number }

function Player({ view, table, player }: AtTable & { player: string | null }): ReactNode {
  const from = player === null ? table : cameFrom(view, player)
  const hasMoved = view.round > 1 && from !== table
  return (
    <span className={`flex items-center gap-[0.2em] ${player ? '' : 'text-soft italic'}`}>
      <span className="truncate">{playerName(view, player)}</span>
      {hasMoved && (
        <Footprints role="img" aria-label="moves here" className="size-[0.8em] shrink-0 text-berry" />
      )}
    </span>
  )
}

function ScreenTable({ view, table, state }: AtTable & { state: TableState }): ReactNode {
  const { teams, winner, points, keepsTally } = state
  const isCrowded = view.tables.length > TABLES_IN_A_ROW
  return (
    <section
      aria-label={nameOfTable(view, table)}
      className={`${SURFACE} flex min-w-0 flex-col gap-[0.2em] p-[0.45em]`}
    >
      <h2 className="text-center text-[1.15em] text-berry">{nameOfTable(view, table)}</h2>
      {sidesOf(teams).map((side) => (
        <div
          key={side}
          className={`flex grow content-center items-center justify-center gap-[0.2em] ${isCrowded ? '' : 'flex-wrap'} rounded-[0.5em] px-[0.35em] py-[0.1em] leading-tight font-semibold ${winner === side ? 'bg-leaf text-on-leaf **:text-on-leaf' : 'bg-paper'}`}
        >
          <div className={`min-w-0 grow ${isCrowded ? '' : 'basis-full *:justify-center'}`}>
            {teams[side]?.map((player, seat) => (
              <Player key={seat} view={view} player={player} table={table} />
            ))}
          </div>
          {winner === side && <Trophy role="img" aria-label="won" className="size-[1em] shrink-0" />}
          {keepsTally && <span className="text-[1.7em] wrap-normal">{points[side]}</span>}
        </div>
      ))}
    </section>
  )
}

export function ScreenTables({ play: { view, states } }: { play: Play }): ReactNode {
  const [tick] = useTicker(PAGE_MS)
  const pages = Math.ceil(states.length / TABLES_ON_A_PAGE)
  const first = (tick % pages) * TABLES_ON_A_PAGE
  return (
    <div className="flex min-w-0 grow flex-col gap-[0.5em]">
      <div
        className={`grid grow grid-cols-1 gap-[0.6em] ${states.length > TABLES_IN_A_ROW ? 'md:grid-cols-3 md:grid-rows-2' : 'md:auto-cols-fr md:grid-flow-col md:text-[1.25em]'}`}
      >
        {states.slice(first, first + TABLES_ON_A_PAGE).map((state, index) => (
          <ScreenTable key={first + index} view={view} table={first + index + 1} state={state} />
        ))}
      </div>
      <p className="text-center text-[0.85em]">
        {pages > 1 &&
          `Tables ${first + 1} to ${Math.min(states.length, first + TABLES_ON_A_PAGE)} of ${states.length}. `}
        {view.sittingOut.length > 0 && `Sitting out: ${playerNames(view, view.sittingOut)}. `}
        {view.round > 1 && (
          <>
            <Footprints className="inline size-[1em] text-berry" /> moves to this table
          </>
        )}
      </p>
    </div>
  )
}

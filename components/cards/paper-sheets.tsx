import type { ReactNode } from 'react'
import { listed } from '@/lib/base/text/words'
import { targetOf } from '@/lib/bunco/rules'
import { tableName } from '@/lib/bunco/tables'
import { nameIn, type NightRecord, roomAt } from '@/lib/core/records/night'
import { describeMoves } from '@/lib/features/play/words'

type Props = { night: NightRecord; table: number; tables: number }

const ROUNDS_IN_ONE_COLUMN = 24

function TableCard({ night: { rules }, table, tables }: Props): ReactNode {
  return (
    <div
      data-piece
      className="mb-3 flex break-inside-avoid flex-col items-center gap-2 rounded-xl border border-dashed border-edge p-5 text-center"
    >
      <h2 className="text-4xl">{tableName(table, tables, rules)}</h2>
      {Object.entries(describeMoves(table, tables, rules)).map(([who, where]) => (
        <p key={who} className="text-2xl">
          <strong>{who}</strong> {where}.
        </p>
      ))}
      <p>
        {rules.partners ? 'Everyone takes a new partner.' : 'The highest score wins.'}
        {table === 1 && ` Ring the bell at ${rules.bellPoints}.`}
      </p>
    </div>
  )
}

function TallySheet({ night: { rules, rounds }, table, tables }: Props): ReactNode {
  const all = Array.from({ length: rounds }, (_, index) => index + 1)
  const sides = rules.partners ? ['Us', 'Them'] : ['Seat 1', 'Seat 2', 'Seat 3', 'Seat 4']
  const half = Math.ceil(rounds / 2)
  const columns = rounds > ROUNDS_IN_ONE_COLUMN ? [all.slice(0, half), all.slice(half)] : [all]
  return (
    <div data-piece className="mb-3 flex break-inside-avoid items-start gap-3">
      {columns.map((column) => (
        <table
          key={column[0]}
          aria-label={`Tally for ${tableName(table, tables, rules)}`}
          className="w-full table-fixed text-center text-[length:--spacing(3.6)] **:border-edge"
        >
          <thead>
            <tr className="*:border">
              <th className="w-16">Round</th>
              <th className="w-10">Roll</th>
              {sides.map((side, index) => (
                <th key={index}>{side}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {column.map((round) => (
              <tr
                key={round}
                className={`*:border ${column.length > 24 ? 'h-5.5' : column.length > 18 ? 'h-7' : 'h-9'}`}
              >
                <td>{round}</td>
                <td>{targetOf(round, rules)}s</td>
                {sides.map((_, index) => (
                  <td key={index} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  )
}

/** One page for each table: its card to stand up, and its tally sheet. */
export function TableSheets({ night }: Pick<Props, 'night'>): ReactNode {
  const { tables } = roomAt(night)
  return Array.from({ length: tables }, (_, index) => (
    <section key={index} className="break-before-page">
      <TableCard night={night} table={index + 1} tables={tables} />
      <TallySheet night={night} table={index + 1} tables={tables} />
    </section>
  ))
}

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

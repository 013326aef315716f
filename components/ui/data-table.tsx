import type { ReactNode } from 'react'

/** Plain rows and columns that scroll sideways where they must. The first cell of a row names it. */
export function DataTable({
  label,
  columns,
  rows,
}: {
  label: string
  columns: string[]
  rows: ReactNode[][]
}): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table className="w-full text-center wrap-normal tabular-nums">
        <thead className="text-sm text-soft">
          <tr>
            {columns.map((column, index) => (
              <th key={index} className="px-1.5 py-1 font-semibold first:pl-0 first:text-left">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row} className="border-t border-line">
              <th
                scope="row"
                className="sticky left-0 max-w-[55vw] min-w-28 bg-card bg-clip-padding py-2 pr-2 text-left leading-tight font-semibold wrap-break-word"
              >
                {heading}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className="px-1.5">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

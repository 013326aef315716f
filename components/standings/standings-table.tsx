import type { ReactNode } from 'react'
import { SURFACE } from '@/components/ui/card'
import { Badge } from '@/components/ui/notice'
import type { RankingSettings, Tally } from '@/lib/bunco/standings'
import { COLUMNS, sortedBy } from '@/lib/standings/columns'
import type { Named } from '@/lib/standings/result'
import { Movement, Rank } from './rank'

type Props = {
  caption: string
  lines: (Named<Tally> & { rank?: number | null; moved?: number | null })[]
  rankBy: RankingSettings['rankBy']
  viewerId?: string
  sort?: string
  /** Left out on the public page, which links nowhere. */
  links?: { player(id: string): string; sort(key: string): string }
}

/** On a phone, the columns that do not decide the order fold into a line under the name. Links are plain, to keep the page light. */
export function StandingsTable({ caption, lines, rankBy, viewerId, sort, links }: Props): ReactNode {
  const ranked = lines.some((line) => line.rank !== undefined)
  const columns = Object.entries(COLUMNS)
  const deciding = columns.find(([key]) => key === sort)?.[0] ?? rankBy
  const onPhone = [deciding, deciding === 'buncos' ? 'wins' : 'buncos']
  const folded = columns.filter(([key]) => !onPhone.includes(key))
  const shown = (key: string): string => (onPhone.includes(key) ? '' : 'max-md:hidden')
  const heading = (key: string, label: string): ReactNode =>
    links ? (
      <a href={links.sort(key)} className="inline-block py-2.5 underline decoration-line underline-offset-4">
        {label}
      </a>
    ) : (
      label
    )
  return (
    <div
      role="group"
      aria-label={`${caption}, in a table`}
      tabIndex={0}
      className={`${SURFACE} relative overflow-x-auto`}
    >
      <table aria-label={caption} className="w-full text-center tabular-nums">
        <thead className="text-sm wrap-normal text-soft">
          <tr className="h-12 *:px-1.5 *:font-semibold *:last:pr-4">
            {ranked && (
              <th className="w-12">
                <span className="sr-only">Rank</span>
              </th>
            )}
            <th aria-sort={sort === 'name' ? 'ascending' : undefined} className="text-left first:pl-4">
              {heading('name', caption)}
            </th>
            {columns.map(([key, { label }]) => (
              <th
                key={key}
                aria-sort={key === sort ? 'descending' : undefined}
                className={`aria-[sort]:text-berry md:w-1/11 ${shown(key)}`}
              >
                {heading(key, label)}
              </th>
            ))}
          </tr>
        </thead>
        {sortedBy(lines, sort).map((line) => (
          <tbody
            key={line.player}
            aria-current={line.player === viewerId || undefined}
            className="relative border-t border-line aria-[current]:bg-honey"
          >
            <tr className="*:px-1.5 *:pt-2.5 *:last:pr-4 md:*:pb-2.5">
              {line.rank !== undefined && (
                <td className="pl-3!">
                  <Rank rank={line.rank} />
                </td>
              )}
              <th scope="row" className="min-w-24 text-left leading-tight font-semibold first:pl-4">
                {links ? (
                  <a
                    href={links.player(line.player)}
                    className="after:absolute after:inset-0 hover:text-berry"
                  >
                    {line.name}
                  </a>
                ) : (
                  line.name
                )}{' '}
                <Movement places={line.moved} /> {line.player === viewerId && <Badge tone="good">You</Badge>}
              </th>
              {columns.map(([key, column]) => (
                <td
                  key={key}
                  className={`wrap-normal ${shown(key)} ${key === deciding ? 'font-display text-xl font-semibold' : ''}`}
                >
                  {(column.shown ?? column.figure)(line)}
                </td>
              ))}
            </tr>
            <tr className="md:hidden">
              {ranked && <td />}
              <td colSpan={3} className="px-1.5 pb-2.5 text-left text-sm text-soft first:pl-4">
                {line.nights === 0
                  ? 'No nights yet'
                  : folded
                      .flatMap(([, { inWords }]) => inWords(line) || [])
                      .map((words) => words.replaceAll(' ', '\u00A0'))
                      .join(' · ')}
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </div>
  )
}

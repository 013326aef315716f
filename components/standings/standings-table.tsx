import type { ReactNode } from 'react'
import { SURFACE } from '@/components/ui/card'
import { YouBadge } from '@/components/ui/notice'
import { hasPlayed, type RankColumn } from '@/lib/bunco/standings'
import type { StandingsLine } from '@/lib/features/standings/board'
import { columnsFor, sortedBy } from '@/lib/features/standings/columns'
import { atLeast } from '@/lib/features/standings/words'
import { Movement, Rank } from './rank'

type Props = {
  caption: string
  lines: StandingsLine[]
  rankBy: RankColumn
  viewerId?: string | null
  sort?: string
  /** Left out on the public page, since the group may have put someone's name in it. */
  travelerName?: string
  /** Left out on the public page, which links nowhere. */
  links?: { players: string; sorted: string }
}

/** On a small phone it fits beside one column of figures, and not two. */
const LONG_WORD = /\p{L}{11}/u

/** On a phone, the columns that do not decide the order fold into a line under the name. */
export function StandingsTable({
  caption,
  lines,
  rankBy,
  viewerId,
  sort,
  travelerName,
  links,
}: Props): ReactNode {
  const ranked = lines.some((line) => line.rank !== undefined)
  const columns = columnsFor(lines, rankBy, travelerName)
  const deciding = columns.find(([key]) => key === sort)?.[0] ?? rankBy
  const hasLongName = lines.some(({ name }) => LONG_WORD.test(name))
  const second = ['buncos', 'wins', 'nights', 'prizes'].find(
    (key) => !hasLongName && key !== deciding && columns.some(([other]) => other === key),
  )
  const secondColumn = columns.find(([key]) => key === second)?.[1]
  const folded = columns.filter(([key]) => key !== deciding && key !== second)
  const shown = (key: string): string => (key === deciding ? '' : key === second ? 'second' : 'folded')
  const heading = (key: string, label: string): ReactNode =>
    links ? <a href={links.sorted + key}>{label}</a> : label
  return (
    <div
      role="group"
      aria-label={`${caption}, in a table`}
      tabIndex={0}
      className={`${SURFACE} @container relative overflow-x-auto overflow-y-hidden`}
    >
      <table aria-label={caption} className="standings">
        <thead>
          <tr>
            {ranked && (
              <th className="w-12">
                <span className="sr-only">Rank</span>
              </th>
            )}
            <th aria-sort={sort === 'name' ? 'ascending' : undefined} className="text-left">
              {heading('name', caption)}
            </th>
            {columns.map(([key, { label }]) => (
              <th
                key={key}
                aria-sort={key === sort ? 'descending' : undefined}
                className={`md:w-1/11 ${shown(key)}`}
              >
                {heading(key, label)}
              </th>
            ))}
          </tr>
        </thead>
        {sortedBy(lines, sort).map((line) => (
          <tbody key={line.player} aria-current={line.player === viewerId || undefined}>
            <tr>
              {line.rank !== undefined && (
                <td>
                  <Rank rank={line.rank} />
                </td>
              )}
              <th scope="row">
                {links ? <a href={links.players + line.player}>{line.name}</a> : line.name}{' '}
                <Movement places={line.moved} /> {line.player === viewerId && <YouBadge />}
              </th>
              {columns.map(([key, column]) => (
                <td key={key} className={shown(key) || 'deciding'}>
                  {column.shown?.(line) ?? atLeast(column.figure(line), column.isPart?.(line))}
                </td>
              ))}
            </tr>
            <tr className="md:hidden">
              {ranked && <td />}
              <td colSpan={3}>
                {hasPlayed(line) && secondColumn && (
                  <span className="hidden @max-[14rem]:inline">{`${secondColumn.inWords(line) || ''} · `}</span>
                )}
                {!hasPlayed(line)
                  ? 'No nights yet'
                  : folded
                      .flatMap(([, { inWords }]) => inWords(line) || [])
                      .map((words) => words.replace(/(\d\S*) /g, '$1\u00A0'))
                      .join(' · ')}
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </div>
  )
}

import type { ReactNode } from 'react'
import { SURFACE } from '@/components/ui/card'
import { Badge } from '@/components/ui/notice'
import type { RankingSettings, Tally } from '@/lib/bunco/standings'
import { counted } from '@/lib/text/words'

type Line = Tally & { name: string; rank?: number | null }

const percent = new Intl.NumberFormat('en', { style: 'percent', minimumFractionDigits: 1 })

export function winRate({ wins, losses }: Tally): string {
  return wins + losses === 0 ? '–' : percent.format(wins / (wins + losses))
}

/** On a phone, the columns that do not decide the rank fold into a line under the name. */
const COLUMNS: {
  key: string
  label: string
  value(line: Line): string | number
  inWords(line: Line): string | false
}[] = [
  {
    key: 'nights',
    label: 'Nights',
    value: (line) => line.nights,
    inWords: (line) => counted(line.nights, 'night'),
  },
  { key: 'wins', label: 'Wins', value: (line) => line.wins, inWords: (line) => counted(line.wins, 'win') },
  {
    key: 'losses',
    label: 'Losses',
    value: (line) => line.losses,
    inWords: (line) => counted(line.losses, 'loss', 'losses'),
  },
  { key: 'win-rate', label: 'Win rate', value: winRate, inWords: (line) => `${winRate(line)} won` },
  {
    key: 'buncos',
    label: 'Buncos',
    value: (line) => line.buncos,
    inWords: (line) => counted(line.buncos, 'Bunco'),
  },
  {
    key: 'travelers',
    label: 'Travelers',
    value: (line) => line.travelers,
    inWords: (line) => line.travelers > 0 && counted(line.travelers, 'traveler'),
  },
  {
    key: 'prizes',
    label: 'Prizes',
    value: (line) => line.prizes,
    inWords: (line) => line.prizes > 0 && counted(line.prizes, 'prize'),
  },
]

export function Rank({ rank }: { rank: number | null }): ReactNode {
  const look =
    rank === 1 ? 'bg-gold text-on-gold' : rank !== null && rank <= 3 ? 'bg-blush text-berry' : 'text-soft'
  return (
    <span
      className={`grid h-8 min-w-8 shrink-0 place-items-center rounded-lg font-display text-lg font-semibold wrap-normal ${look}`}
    >
      {rank ?? (
        <span role="img" aria-label="No rank">
          –
        </span>
      )}
    </span>
  )
}

type Props = { caption: string; lines: Line[]; rankBy: RankingSettings['rankBy']; viewerId?: string }

export function StandingsTable({ caption, lines, rankBy, viewerId }: Props): ReactNode {
  const ranked = lines.some((line) => line.rank !== undefined)
  const onPhone = [rankBy === 'win-rate' ? 'win-rate' : 'wins', 'buncos']
  const folded = COLUMNS.filter(({ key }) => !onPhone.includes(key))
  const shown = (key: string): string => (onPhone.includes(key) ? '' : 'max-md:hidden')
  return (
    <div className={`${SURFACE} overflow-hidden`}>
      <table aria-label={caption} className="w-full text-center tabular-nums">
        <thead className="text-sm wrap-normal text-soft">
          <tr className="*:px-1.5 *:py-3 *:font-semibold *:last:pr-4">
            {ranked && (
              <th className="w-12">
                <span className="sr-only">Rank</span>
              </th>
            )}
            <th className="text-left first:pl-4">{caption}</th>
            {COLUMNS.map(({ key, label }) => (
              <th key={key} className={`md:w-1/11 ${shown(key)}`}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        {lines.map((line) => (
          <tbody
            key={line.player}
            aria-current={line.player === viewerId || undefined}
            className="border-t border-line aria-[current]:bg-honey"
          >
            <tr className="*:px-1.5 *:pt-2.5 *:last:pr-4 md:*:pb-2.5">
              {line.rank !== undefined && (
                <td className="pl-3!">
                  <Rank rank={line.rank} />
                </td>
              )}
              <th scope="row" className="text-left leading-tight font-semibold first:pl-4">
                {line.name} {line.player === viewerId && <Badge tone="good">You</Badge>}
              </th>
              {COLUMNS.map(({ key, value }) => (
                <td
                  key={key}
                  className={`wrap-normal ${shown(key)} ${key === rankBy ? 'font-display text-xl font-semibold' : ''}`}
                >
                  {value(line)}
                </td>
              ))}
            </tr>
            <tr className="md:hidden">
              {ranked && <td />}
              <td colSpan={3} className="px-1.5 pb-2.5 text-left text-sm text-soft first:pl-4">
                {line.nights === 0
                  ? 'No nights yet'
                  : folded
                      .flatMap(({ inWords }) => inWords(line) || [])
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

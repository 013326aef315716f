import type { ReactNode } from 'react'
import type { RaceStep, Standing } from '@/lib/bunco/standings'
import type { Named } from '@/lib/standings/result'
import { formatDate } from '@/lib/text/dates'
import { publicName } from '@/lib/text/names'

type Props = { race: RaceStep[]; members: Named<Standing>[]; viewerId?: string }

const LINES_SHOWN = 15
const [WIDTH, LEFT, NAMES, ROW, FOOT] = [320, 22, 78, 22, 22]

/** Each member's place after each night. Those who are level get a row each, so that no line hides another. */
export function RaceChart({ race, members, viewerId }: Props): ReactNode {
  const shown = members.filter(
    ({ rank, player }, index) => rank !== null && (index < LINES_SHOWN || player === viewerId),
  )
  const x = (step: number): number =>
    Math.round(LEFT + 6 + (step * (WIDTH - LEFT - NAMES - 12)) / (race.length - 1))
  const y = (row: number): number => ROW * row + ROW / 2
  const orders = race.map(({ ranks }) =>
    shown
      .filter(({ player }) => ranks.has(player))
      .sort((one, other) => (ranks.get(one.player) ?? 0) - (ranks.get(other.player) ?? 0)),
  )
  const isFeatured = ({ player, rank }: Standing): boolean =>
    shown.some((member) => member.player === viewerId) ? player === viewerId : rank === 1
  const labelEvery = Math.ceil(race.length / 6)
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${ROW * shown.length + FOOT}`}
      role="img"
      aria-label="Each member’s place after each night"
      className="mx-auto w-full max-w-lg fill-soft text-[13px]"
    >
      {race.map(
        ({ date }, step) =>
          (race.length - 1 - step) % labelEvery === 0 && (
            <text key={step} x={x(step)} y={ROW * shown.length + 15} textAnchor="middle">
              {formatDate(date, 'month')}
            </text>
          ),
      )}
      {shown
        .toSorted((one, other) => Number(isFeatured(one)) - Number(isFeatured(other)))
        .map((member) => {
          const points = orders.flatMap((order, step) =>
            order.includes(member) ? `${x(step)},${y(order.indexOf(member))}` : [],
          )
          const last = y(shown.indexOf(member)) + 4
          return (
            <g key={member.player} className={isFeatured(member) ? 'fill-berry font-bold' : undefined}>
              <polyline
                points={points.join(' ')}
                fill="none"
                strokeLinejoin="round"
                strokeLinecap="round"
                className={
                  isFeatured(member)
                    ? 'stroke-berry stroke-4'
                    : member.rank === 1
                      ? 'stroke-gold stroke-3'
                      : 'stroke-edge opacity-40'
                }
              />
              <text x={LEFT - 6} y={last} textAnchor="end">
                {member.rank}
              </text>
              <text x={WIDTH - NAMES} y={last}>
                {member.player === viewerId ? 'You' : publicName(member.name).slice(0, 11)}
              </text>
            </g>
          )
        })}
    </svg>
  )
}

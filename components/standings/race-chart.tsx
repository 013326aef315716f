import type { ReactNode } from 'react'
import type { Race } from '@/lib/features/standings/board'

const [WIDTH, LEFT, NAMES, ROW, FOOT] = [320, 10, 100, 22, 22]
const RANK = 22
const NAME_LETTERS = 11
const LETTERS_ACROSS = 20

export function RaceChart({ race: { labels, lines } }: { race: Race }): ReactNode {
  const x = (step: number): number =>
    Math.round(LEFT + 6 + (step * (WIDTH - LEFT - NAMES - 12)) / (labels.length - 1))
  const y = (row: number): number => ROW * row + ROW / 2
  const labelEvery = Math.ceil(labels.join('').length / LETTERS_ACROSS)
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${ROW * lines.length + FOOT}`}
      role="img"
      aria-label="Each member’s place after each night"
      textAnchor="middle"
      strokeLinejoin="round"
      strokeLinecap="round"
      className="mx-auto w-full max-w-lg fill-soft text-[13px]"
    >
      {labels.map(
        (label, step) =>
          (labels.length - 1 - step) % labelEvery === 0 && (
            <text
              key={step}
              x={x(step)}
              y={ROW * lines.length + 15}
              textAnchor={step === 0 && label.length > 3 ? 'start' : undefined}
            >
              {label}
            </text>
          ),
      )}
      {[...lines.entries()]
        .sort(([, one], [, other]) => Number(one.featured) - Number(other.featured))
        .map(([place, { name, rank, featured, rows }]) => (
          <g key={place} className={featured ? 'fill-berry font-bold' : undefined}>
            <polyline
              points={rows.flatMap((row, step) => (row === null ? [] : `${x(step)},${y(row)}`)).join(' ')}
              fill="none"
              className={
                featured
                  ? 'stroke-berry stroke-4'
                  : rank === 1
                    ? 'stroke-gold stroke-3'
                    : 'stroke-edge opacity-40'
              }
            />
            <text x={WIDTH - NAMES + RANK / 2} y={y(place) + 4}>
              {rank}
            </text>
            <text x={WIDTH - NAMES + RANK} y={y(place) + 4} textAnchor="start">
              {name.length > NAME_LETTERS ? `${name.slice(0, NAME_LETTERS - 1)}…` : name}
            </text>
          </g>
        ))}
    </svg>
  )
}

import { byName } from '@/lib/base/text/names'
import { counted } from '@/lib/base/text/words'
import { prizesThatCount, type RankColumn, type Tally } from '@/lib/bunco/standings'
import type { Named } from '@/lib/core/records/season-result'
import { amountOf } from '@/lib/core/words/cards'
import { winRate, describeNights } from './words'

type Column = {
  label: string
  figure(tally: Tally): number
  /** Her totals so far did not give it, so the figure is not the whole of it. */
  isPart?(tally: Tally): boolean | undefined
  shown?(tally: Tally): string
  inWords(tally: Tally): string | false
}

export const COLUMNS: Record<string, Column> = {
  nights: {
    label: 'Nights',
    figure: ({ nights }) => nights,
    isPart: ({ lacksNights }) => lacksNights,
    inWords: describeNights,
  },
  wins: { label: 'Wins', figure: ({ wins }) => wins, inWords: ({ wins }) => amountOf('wins', wins) },
  losses: {
    label: 'Losses',
    figure: ({ losses }) => losses,
    isPart: ({ lacksLosses }) => lacksLosses,
    inWords: ({ wins, losses, lacksLosses }) =>
      lacksLosses ? losses > 0 && `${losses}+ losses` : wins + losses > 0 && amountOf('losses', losses),
  },
  'win-rate': {
    label: 'Win rate',
    figure: ({ wins, losses, lacksLosses }) => (lacksLosses ? 0 : wins / (wins + losses || 1)),
    isPart: ({ lacksLosses }) => lacksLosses,
    shown: winRate,
    inWords: (tally) => !tally.lacksLosses && tally.wins + tally.losses > 0 && `${winRate(tally)} won`,
  },
  buncos: {
    label: 'Buncos',
    figure: ({ buncos }) => buncos,
    inWords: ({ buncos }) => amountOf('buncos', buncos),
  },
  travelers: { ...travelersCalled('Traveler'), label: 'Travelers' },
  prizes: prizesColumn(({ prizes }) => prizes),
}

/** A table that is ranked by prizes shows the ones that it is ranked by. An export has them all. */
const ON_THE_PAGE: Record<string, Column> = { ...COLUMNS, prizes: prizesColumn(prizesThatCount) }

function prizesColumn(figure: Column['figure']): Column {
  return { label: 'Prizes', figure, inWords: (tally) => figure(tally) > 0 && counted(figure(tally), 'prize') }
}

function travelersCalled(name: string): Column {
  return {
    label: name,
    figure: ({ travelers }) => travelers,
    inWords: ({ travelers }) => travelers > 0 && `${name} ${travelers === 1 ? 'once' : `${travelers} times`}`,
  }
}

/** A table by prizes leaves out what nobody wrote down, and so never shows a row of noughts for it. */
export function columnsFor(lines: Tally[], rankBy: RankColumn, travelerName?: string): [string, Column][] {
  const columns = { ...ON_THE_PAGE, ...(travelerName && { travelers: travelersCalled(travelerName) }) }
  const isEmpty = (key: string, { figure }: Column): boolean =>
    key !== 'prizes' && key !== 'nights' && lines.every((line) => figure(line) === 0)
  return Object.entries(columns).filter(([key, column]) => rankBy !== 'prizes' || !isEmpty(key, column))
}

/** Highest first, or by name. Anything else leaves them in rank order, as it does those who are level. */
export function sortedBy<T extends Named<Tally>>(lines: T[], sort: string | undefined): T[] {
  if (sort === 'name') return [...lines].sort(byName)
  const column = Object.entries(ON_THE_PAGE).find(([key]) => key === sort)?.[1]
  return column ? [...lines].sort((one, other) => column.figure(other) - column.figure(one)) : lines
}

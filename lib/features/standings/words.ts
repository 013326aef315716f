import { formatDate } from '@/lib/base/text/dates'
import { counted } from '@/lib/base/text/words'
import { rollOffsForPlaces } from '@/lib/bunco/season-prizes'
import { prizesThatCount, type RankColumn, type Tally, type Unknowns } from '@/lib/bunco/standings'
import { nameIn } from '@/lib/core/records/night'
import type { Progress, SeasonResult } from '@/lib/core/records/season-result'
import { amountOf } from '@/lib/core/words/cards'

const percent = new Intl.NumberFormat('en', { style: 'percent', minimumFractionDigits: 1 })

/** A figure that may be only a part of the whole: "3+", or a dash when none of it is known. */
export function atLeast(figure: number, isPart = false): string {
  return isPart ? (figure > 0 ? `${figure}+` : '–') : `${figure}`
}

/** False when none of them is known. */
export function describeNights({ nights, lacksNights }: Unknowns & { nights: number }): string | false {
  return lacksNights ? nights > 0 && `${nights}+ nights` : counted(nights, 'night')
}

/** What follows "after". */
export function describeProgress({ nights, totalsUntil }: Progress): string {
  if (!totalsUntil) return counted(nights, 'night')
  const totals = `the totals up to ${formatDate(totalsUntil, 'short')}`
  return nights > 0 ? `${totals} and ${counted(nights, 'more night')}` : totals
}

export function winRate({ wins, losses, lacksLosses }: Tally): string {
  return lacksLosses || wins + losses === 0 ? '–' : percent.format(wins / (wins + losses))
}

/** The figure that decides her rank. */
export function describeLead(tally: Tally, rankBy: RankColumn): string {
  if (rankBy === 'prizes') return counted(prizesThatCount(tally), 'prize')
  return rankBy === 'win-rate' ? `${winRate(tally)} won` : amountOf(rankBy, tally[rankBy])
}

/** Why players who are level do not share a rank. */
export function describeRollOffs({ settlement, contest }: SeasonResult): string[] {
  return rollOffsForPlaces(settlement).map(
    ({ prize, winners: [winner = ''] }) => `${nameIn(contest, winner)} won the roll-off for ${prize.name}.`,
  )
}

'use client'

import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { dissentingSources, isBlank, NO_TOTALS, type Score, type Totals, totalsFrom } from '@/lib/bunco/cards'
import { checkCards, likelyRounds } from '@/lib/bunco/checks'
import { describeProblem, describeScore, SOURCE_WORDS } from '@/lib/cards/words'
import { doubtsFromTheTables } from '@/lib/nights/doubts'
import { nameIn, type NightRecord, type NightSeat } from '@/lib/nights/record'
import { cardsToCheck } from '@/lib/nights/results'
import { listed } from '@/lib/text/words'
import { type TotalsDraft, typedFrom } from './totals-draft'

/** A source that has only counts gives only those, and the rounds stay as they were. */
function totalsTaking(score: Score, current: Totals): Totals {
  const { wins, losses, satOut } = isBlank(score) ? current : { ...score, satOut: score.satOut || null }
  return { ...totalsFrom((field) => score[field]), wins, losses, satOut }
}

/** Where her phone says something else, with a button that takes its word. */
export function Dissent({
  seat,
  rounds,
  draft,
}: {
  seat: NightSeat
  rounds: number
  draft: TotalsDraft
}): ReactNode {
  return dissentingSources(seat.sources, rounds).map(({ source, score }) => (
    <div key={source} className="flex items-center justify-between gap-2 rounded-xl bg-honey px-3 py-1">
      <p>
        {SOURCE_WORDS[source]} {describeScore(score)}.
      </p>
      <button
        type="button"
        onClick={() => draft.type(seat, typedFrom(totalsTaking(score, seat.sources.hostess ?? NO_TOTALS)))}
        className={`${buttonClass('quiet')} shrink-0`}
      >
        Use that
      </button>
    </div>
  ))
}

/** The checks, as she types. */
export function SheetChecks({
  night,
  onRounds,
}: {
  night: NightRecord
  onRounds(rounds: number): void
}): ReactNode {
  const toCheck = cardsToCheck(night)
  const missing = toCheck.cards.filter(isBlank).map(({ player }) => nameIn(night, player))
  const rounds = likelyRounds(toCheck)
  const problems = checkCards(toCheck)
  // A problem with one card is shown at its row.
  const aboutTheNight = problems.filter(({ kind }) => kind !== 'short-card' && kind !== 'long-card')
  const warnings = [
    ...doubtsFromTheTables(night),
    ...aboutTheNight.map((problem) => describeProblem(problem, night)),
  ]
  return (
    <div role="status" className="flex flex-col gap-2">
      {missing.length > 0 && missing.length < night.seats.length && (
        <Notice>Still missing: {listed(missing)}.</Notice>
      )}
      {rounds !== null && (
        <Notice tone="warning">
          <p>Did you play {rounds} rounds?</p>
          <button type="button" onClick={() => onRounds(rounds)} className={buttonClass('secondary')}>
            Yes, {rounds} rounds
          </button>
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {night.seats.length > 0 && problems.length + warnings.length === 0 && (
        <Notice tone="good">Everything adds up.</Notice>
      )}
    </div>
  )
}

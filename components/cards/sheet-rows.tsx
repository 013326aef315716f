'use client'

import type { ReactNode } from 'react'
import { counted } from '@/lib/base/text/words'
import { hasRounds, isBlank, isFull, roundsOn, scoreFrom } from '@/lib/bunco/cards'
import { totalWins } from '@/lib/bunco/checks'
import type { Attendee, NightRecord } from '@/lib/core/records/night'
import { cardAt, cardsAt, totalsFieldsOf } from '@/lib/core/records/night-results'
import { amountOf } from '@/lib/core/words/cards'
import { describeStandIn } from '@/lib/core/words/nights'
import { Dissent } from './sheet-notes'
import type { TotalsDraft } from './totals-draft'
import { TotalsHeader, TotalsRow } from './totals-grid'

function detailOf(attendee: Attendee, rounds: number): string {
  const { hostess, ...hers } = attendee.sources
  const score = scoreFrom(hers, rounds)
  const soFar = isFull(score, rounds) ? '' : `: ${counted(roundsOn(score), 'round')} so far`
  const from = (hers.player ?? hers.marks) ? 'from her phone' : `from the tables${soFar}`
  return [describeStandIn(attendee), hostess?.wins == null && hasRounds(score) && from]
    .filter(Boolean)
    .join(', ')
}

export function SheetRows({ typed, draft }: { typed: NightRecord; draft: TotalsDraft }): ReactNode {
  const fields = totalsFieldsOf(typed)
  const cards = cardsAt(typed)
  return (
    <div>
      <TotalsHeader fields={fields}>
        {cards.filter((card) => !isBlank(card)).length} of {counted(cards.length, 'card')}
        <span className="block font-normal text-soft">{amountOf('wins', totalWins(cards))}</span>
      </TotalsHeader>
      {typed.attendees.map((attendee) => {
        const score = cardAt(attendee, typed.rounds)
        return (
          <TotalsRow
            key={attendee.player.id}
            attendee={attendee}
            score={score}
            fields={fields}
            draft={draft}
            detail={detailOf(attendee, typed.rounds)}
          >
            {hasRounds(score) && !isFull(score, typed.rounds) && (
              <p className={roundsOn(score) > typed.rounds ? 'font-semibold text-berry' : 'text-soft'}>
                {roundsOn(score) > typed.rounds
                  ? `That’s ${roundsOn(score)} rounds, but you played only ${typed.rounds}.`
                  : `That’s ${roundsOn(score)} of the ${typed.rounds} rounds.`}
              </p>
            )}
            {score.buncos > Math.max(5, typed.rounds / 3) && (
              <p className="font-semibold text-berry">{score.buncos} Buncos in one night: is that right?</p>
            )}
            <Dissent attendee={attendee} rounds={typed.rounds} draft={draft} />
          </TotalsRow>
        )
      })}
    </div>
  )
}

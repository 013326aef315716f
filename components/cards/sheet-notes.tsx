'use client'

import { useState, type ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { listed } from '@/lib/base/text/words'
import {
  asTypedRounds,
  dissentingSources,
  hasRounds,
  isBlank,
  NO_TOTALS,
  type Score,
  type Totals,
  totalsFrom,
} from '@/lib/bunco/cards'
import { type Attendee, nameIn, type NightRecord } from '@/lib/core/records/night'
import { cardsAt } from '@/lib/core/records/night-results'
import { describeScore } from '@/lib/core/words/cards'
import { likelyMixUps } from '@/lib/features/cards/likely-mix-ups'
import { verdictAt } from '@/lib/features/cards/verdict'
import { describeDroppedRounds, SOURCE_WORDS } from '@/lib/features/cards/words'
import { type TotalsDraft, typedFrom } from './totals-draft'
import { VerdictNotice } from './verdict-notice'

/** A source that has only counts gives only those, and the rounds stay as they were. */
function totalsFromScore(score: Score, current: Totals, rounds: number): Totals {
  const { wins, losses, satOut } = hasRounds(score) ? asTypedRounds(score, rounds) : current
  return { ...totalsFrom((field) => score[field]), wins, losses, satOut }
}

/** Where a player's phone or her tables say something else, with a button that copies their figures. */
export function Dissent({
  attendee,
  rounds,
  draft,
}: {
  attendee: Attendee
  rounds: number
  draft: TotalsDraft
}): ReactNode {
  return dissentingSources(attendee.sources, rounds).map(({ source, score }) => (
    <div key={source} className="flex items-center justify-between gap-2 rounded-xl bg-honey px-3 py-1">
      <p>
        {SOURCE_WORDS[source]} {describeScore(score)}.
      </p>
      <Button
        look="quiet"
        onClick={() =>
          draft.type(
            attendee,
            typedFrom(totalsFromScore(score, attendee.sources.hostess ?? NO_TOTALS, rounds)),
          )
        }
        className="shrink-0"
      >
        Use that
      </Button>
    </div>
  ))
}

/** The checks, as she types. */
export function SheetChecks({ night, draft }: { night: NightRecord; draft: TotalsDraft }): ReactNode {
  const missing = cardsAt(night)
    .filter(isBlank)
    .map(({ player }) => nameIn(night, player))
  return (
    <div role="status" className="flex flex-col gap-2">
      {likelyMixUps(night).map(({ question, yes, fields }) => (
        <Notice key={question} tone="warning">
          <p>{question}</p>
          <Button look="secondary" onClick={() => draft.set(fields)}>
            {yes}
          </Button>
        </Notice>
      ))}
      {describeDroppedRounds(night).map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {missing.length < night.attendees.length && (
        <VerdictNotice verdict={verdictAt(night)}>
          {missing.length > 0 && <p>Still missing: {listed(missing)}.</p>}
        </VerdictNotice>
      )}
    </div>
  )
}

/** Clears what she has typed, and offers it back until she types again. */
export function StartOver({ draft }: { draft: TotalsDraft }): ReactNode {
  const [cleared, setCleared] = useState<{ putBack(): void }>()
  if (!draft.isDirty && !cleared) return null
  function toggle(): void {
    if (draft.isDirty) return setCleared({ putBack: draft.discard() })
    cleared?.putBack()
    setCleared(undefined)
  }
  return (
    <p className="text-center text-soft">
      {draft.isDirty ? 'Not saved yet, but kept on this device.' : 'What you typed has been cleared.'}{' '}
      <Button look="quiet" data-single-tap onClick={toggle}>
        {draft.isDirty ? 'Start over' : 'Put it back'}
      </Button>
    </p>
  )
}

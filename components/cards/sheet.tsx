'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, startTransition } from 'react'
import { SHEET_FORM } from '@/components/nights/night-steps'
import { useHydrated } from '@/components/ui/browser-value'
import { SURFACE } from '@/components/ui/card'
import { Select } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { personOptions } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import type { FormState } from '@/lib/base/forms/state'
import { LIMITS } from '@/lib/base/settings/limits'
import { attendeeOf, type NightRecord, playersAt } from '@/lib/core/records/night'
import { totalsToSave } from '@/lib/core/records/night-results'
import { saveSheet } from '@/lib/features/cards/actions'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'
import { moveBetweenBoxes, moveOnWhenWhole } from './box-to-box'
import { SheetChecks, StartOver } from './sheet-notes'
import { ghostBoxes, GhostCards, GhostsOrSittingOut, NumberRow } from './sheet-room'
import { SheetRows } from './sheet-rows'
import { parseCount, type TotalsDraft, totalsIn, useTotalsDraft } from './totals-draft'

/** The night as it will be once the typing is saved. */
function asTyped(night: NightRecord, draft: TotalsDraft): NightRecord {
  const rounds = parseCount(draft.rounds ?? '')
  const tableLimit = draft.tables === undefined ? undefined : parseCount(draft.tables)
  return {
    ...night,
    rounds: rounds && rounds <= LIMITS.rounds ? rounds : night.rounds,
    tableLimit: tableLimit === undefined ? night.tableLimit : tableLimit,
    ghostWins: draft.ghostWins?.flatMap((wins) => parseCount(wins) ?? []) ?? night.ghostWins,
    traveler:
      draft.traveler === undefined ? night.traveler : (attendeeOf(night, draft.traveler)?.player.id ?? null),
    attendees: night.attendees.map((attendee) => ({
      ...attendee,
      sources: {
        ...attendee.sources,
        hostess: totalsToSave(night, attendee.player.id, totalsIn(draft.rowOf(attendee)), tableLimit),
      },
    })),
  }
}

/** The hostess's one screen for a stack of paper cards. */
export function Sheet({ night }: { night: NightRecord }): ReactNode {
  const router = useRouter()
  const hydrated = useHydrated()
  const draft = useTotalsDraft(night.id, 'hostess')
  const typed = asTyped(night, draft)
  const traveler = draft.traveler === undefined ? undefined : (typed.traveler ?? '')

  const ghostFields =
    draft.ghostWins && ghostBoxes(typed, draft).map((wins, ghost) => [`ghostWins.${ghost}`, wins])

  function settle(result: FormState): void {
    draft.settle(result)
    if (result.ok) startTransition(() => router.push(nightPath(night, 'prizes')))
  }

  return (
    <Form
      id={SHEET_FORM}
      action={saveSheet}
      values={{
        ...nightFields(night),
        rounds: draft.rounds,
        tables: draft.tables,
        traveler,
        ...Object.fromEntries(ghostFields ?? []),
        ...draft.fieldsFor(night.attendees),
      }}
      onResult={settle}
    >
      <fieldset
        disabled={!hydrated}
        onKeyDown={moveBetweenBoxes}
        onChange={(event) => moveOnWhenWhole(event, typed.rounds)}
        className="flex min-w-0 flex-col gap-4"
      >
        <div className={`${SURFACE} @container px-[12px] pb-2 sm:px-6`}>
          <NumberRow
            name="rounds"
            label="Rounds played"
            value={draft.rounds ?? `${night.rounds}`}
            onChange={(rounds) => draft.set({ rounds })}
          />
          <GhostsOrSittingOut night={typed} draft={draft} />
          <SheetRows typed={typed} draft={draft} />
          <GhostCards night={typed} draft={draft} />
        </div>
        {night.rules.traveler !== 'none' && (
          <Select
            name=""
            label={`Who has the ${night.rules.travelerName}?`}
            options={personOptions(playersAt(night), 'Nobody')}
            value={typed.traveler ?? ''}
            onChange={({ target }) => draft.set({ traveler: target.value })}
          />
        )}
        <SheetChecks night={typed} draft={draft} />
        <Submit>Save and see the prizes</Submit>
        <StartOver draft={draft} />
      </fieldset>
    </Form>
  )
}

import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { optionsFrom } from '@/components/ui/options'
import { Submit } from '@/components/ui/submit'
import { DEFAULT_RANKING } from '@/lib/bunco/standings'
import type { SeasonRecord } from '@/lib/core/records/season'
import { saveSeason } from '@/lib/features/seasons/actions'
import { seasonFormValues } from '@/lib/features/seasons/form-values'
import { RANK_BY_WORDS, rankingChoiceOf, SUB_CARDS_WORDS } from '@/lib/features/seasons/words'

export function SeasonForm({ groupId, season }: { groupId: string; season?: SeasonRecord }): ReactNode {
  return (
    <Form
      action={saveSeason}
      values={{ groupId, seasonId: season?.id }}
      stored={season && seasonFormValues(season)}
      clearWhenDone={!season}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="from" label="First day" type="date" />
        <TextField name="to" label="Last day" type="date" />
        <Select
          name="rankBy"
          label="Rank by"
          options={optionsFrom(RANK_BY_WORDS)}
          defaultValue={rankingChoiceOf(DEFAULT_RANKING)}
        />
        <TextField
          name="minNights"
          label="Nights needed for a rank"
          inputMode="numeric"
          defaultValue={DEFAULT_RANKING.minNights}
        />
        <Select
          name="subCards"
          label="Subs’ cards"
          options={optionsFrom(SUB_CARDS_WORDS)}
          defaultValue={DEFAULT_RANKING.subCards}
        />
        <TextField
          name="name"
          label="Name"

          hint="Left empty, it is named for its years."
        />
      </div>
      <Submit>{season ? 'Save the season' : 'Add the season'}</Submit>
    </Form>
  )
}

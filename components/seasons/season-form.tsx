import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { optionsFrom } from '@/components/ui/options'
import { ActionButton, Submit } from '@/components/ui/submit'
import { DEFAULT_RANKING } from '@/lib/bunco/standings'
import type { SeasonRecord } from '@/lib/core/records/season'
import { removeSeason, saveSeason } from '@/lib/features/seasons/actions'
import { seasonFormValues } from '@/lib/features/seasons/form-values'
import { describeRange, RANK_BY_WORDS, rankingChoiceOf, SUB_CARDS_WORDS } from '@/lib/features/seasons/words'
import { groupPath } from '@/lib/web/paths'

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

export function SeasonCard({ groupId, season }: { groupId: string; season: SeasonRecord }): ReactNode {
  return (
    <Card
      title={season.name}
      action={
        <ButtonLink look="small" href={groupPath(groupId, `seasons/${season.id}`)}>
          Prizes and finishing
        </ButtonLink>
      }
    >
      <p className="text-soft">
        {season.plannedEnd && 'Finished. '}
        {describeRange(season)}. {RANK_BY_WORDS[rankingChoiceOf(season)]}.
      </p>
      <Disclosure summary="Change the dates or the ranking">
        <SeasonForm groupId={groupId} season={season} />
        <ActionButton action={removeSeason} values={{ groupId, seasonId: season.id }} look="quiet">
          Remove this season
        </ActionButton>
      </Disclosure>
    </Card>
  )
}

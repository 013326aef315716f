import type { ReactNode } from 'react'
import { FieldRow, Select, TextField } from '@/components/ui/fields'
import { Form } from '@/components/ui/form'
import { optionsFrom } from '@/components/ui/options'
import { ActionButton, Submit } from '@/components/ui/submit'
import { SEASON_PRIZES } from '@/lib/bunco/season-prizes'
import type { GroupRecord } from '@/lib/core/records/group'
import type { SeasonRecord } from '@/lib/core/records/season'
import { TIES_WORDS } from '@/lib/features/house-rules/words'
import { finishSeason, reopenSeason, saveSeasonPrizes } from '@/lib/features/seasons/actions'
import { seasonPrizesFormValues } from '@/lib/features/seasons/form-values'

type Props = { group: GroupRecord; season: SeasonRecord }

export function SeasonPrizesForm({ group, season }: Props): ReactNode {
  return (
    <Form
      action={saveSeasonPrizes}
      values={{ groupId: group.id, seasonId: season.id }}
      stored={seasonPrizesFormValues(season, group)}
    >
      <p className="text-soft">Paid from the kitty. Leave out any that you don’t give.</p>
      <FieldRow>
        {SEASON_PRIZES.map(({ id, name }) => (
          <TextField key={id} name={`amounts.${id}`} label={name} inputMode="decimal" />
        ))}
        <Select name="ties" label="In a tie" options={optionsFrom(TIES_WORDS)} />
      </FieldRow>
      <Submit look="secondary">Save the prizes</Submit>
    </Form>
  )
}

export function FinishSeason({ group, season }: Props): ReactNode {
  const values = { groupId: group.id, seasonId: season.id }
  if (season.plannedEnd)
    return (
      <ActionButton action={reopenSeason} values={values} look="quiet">
        Reopen the season
      </ActionButton>
    )

  return (
    <Form action={finishSeason} values={values} className="flex flex-col gap-3">
      <TextField
        name="day"
        label="Its last day"
        type="date"
        defaultValue={group.today < season.to ? group.today : season.to}
        hint="Later nights won’t count in it."
      />
      <Submit>Finish the season</Submit>
    </Form>
  )
}

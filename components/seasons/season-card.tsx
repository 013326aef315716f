import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { ActionButton } from '@/components/ui/submit'
import type { SeasonRecord } from '@/lib/core/records/season'
import { removeSeason } from '@/lib/features/seasons/actions'
import { describeRange, RANK_BY_WORDS, rankingChoiceOf } from '@/lib/features/seasons/words'
import { groupPath } from '@/lib/web/paths'
import { SeasonForm } from './season-form'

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

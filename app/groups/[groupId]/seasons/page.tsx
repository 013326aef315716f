import type { ReactNode } from 'react'
import { SeasonForm } from '@/components/seasons/season-form'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Page } from '@/components/ui/page'
import { ActionButton } from '@/components/ui/submit'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { removeSeason } from '@/lib/seasons/actions'
import { listSeasons } from '@/lib/seasons/queries'
import { describeRange, RANK_BY_WORDS } from '@/lib/seasons/words'
import { groupPath } from '@/lib/site/paths'

export default async function SeasonsPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId } = access
  const seasons = await listSeasons(access)
  return (
    <Page
      title="Seasons"
      lead="A new season starts by itself with its first night, on the same dates as the one before."
      back={backTo(groupId, 'more')}
    >
      {seasons.map((season) => (
        <Card
          key={season.id}
          title={season.name}
          action={
            <ButtonLink look="small" href={groupPath(groupId, `seasons/${season.id}`)}>
              Prizes and finishing
            </ButtonLink>
          }
        >
          <p className="text-soft">
            {season.plannedEnd && 'Finished. '}
            {describeRange(season)}. {RANK_BY_WORDS[season.rankBy]}.
          </p>
          <Disclosure summary="Change the dates or the ranking">
            <SeasonForm groupId={groupId} season={season} />
            <ActionButton
              action={removeSeason}
              values={{ groupId, seasonId: season.id }}
              look="quiet"
              confirm={`Remove ${season.name}? Its nights and cards are kept.`}
            >
              Remove this season
            </ActionButton>
          </Disclosure>
        </Card>
      ))}
      <Card>
        <Disclosure summary="Add a season" open={seasons.length === 0}>
          <SeasonForm groupId={groupId} />
        </Disclosure>
      </Card>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { SeasonCard, SeasonForm } from '@/components/seasons/season-form'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Page } from '@/components/ui/page'
import { listSeasons } from '@/lib/features/seasons/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function SeasonsPage(props: GroupPageProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const { groupId } = access
  const seasons = await listSeasons(access)
  return (
    <Page
      help="rules#standings"
      title="Seasons"
      lead="A new season starts by itself with its first night, on the same dates as the one before."
      back={backTo(groupId, 'settings')}
    >
      {seasons.map((season) => (
        <SeasonCard key={season.id} groupId={groupId} season={season} />
      ))}
      <Card>
        <Disclosure summary="Add a season" open={seasons.length === 0}>
          <SeasonForm groupId={groupId} />
        </Disclosure>
      </Card>
    </Page>
  )
}

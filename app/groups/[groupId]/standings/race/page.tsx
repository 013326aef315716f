import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { Card, Empty } from '@/components/ui/card'
import { DataTable } from '@/components/ui/data-table'
import { Page } from '@/components/ui/page'
import { formatDate } from '@/lib/base/text/dates'
import { raceTo } from '@/lib/core/records/season-result'
import { findStandings } from '@/lib/features/standings/queries'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function RacePage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'see-group')
  const standings = (await findStandings(access, (await props.searchParams).season?.toString())) ?? notFound()
  const { season, members } = standings
  const race = raceTo(standings)
  return (
    <Page
      wide
      title={`The ${season.name} race`}
      lead="Each member’s rank after each night."
      back={{ href: groupPath(access.groupId, `standings?season=${season.id}`), label: 'Standings' }}
    >
      {race.length === 0 ? (
        <Empty title="Not under way yet">
          <p>The race begins when the season’s first night is closed.</p>
        </Empty>
      ) : (
        <Card>
          <DataTable
            label="Ranks"
            columns={['Member', ...race.map(({ date }) => formatDate(date, 'monthAndDay'))]}
            rows={members.map(({ player, name }) => [
              name,
              ...race.map(({ ranks }) => ranks.get(player) ?? '–'),
            ])}
          />
        </Card>
      )}
    </Page>
  )
}

import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { NoResults, StandingsBoard } from '@/components/standings/standings-board'
import { ButtonLink } from '@/components/ui/button'
import { Page } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { boardOf } from '@/lib/features/standings/board'
import { findStandings } from '@/lib/features/standings/queries'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function StandingsPage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const query = await props.searchParams
  const standings = await findStandings(access, query.season?.toString())
  if (!standings && query.season) notFound()
  const reader = { groupId: access.groupId, organizes: allowed(viewer, 'manage-group') !== null }
  return standings ? (
    <StandingsBoard
      {...reader}
      board={boardOf(standings, access.group, access.playerId)}
      sort={query.sort?.toString()}
    />
  ) : (
    <Page title="Standings">
      <NoResults {...reader} />
      <ButtonLink look="quiet" href={groupPath(access.groupId, 'hall')}>
        Hall of fame
      </ButtonLink>
    </Page>
  )
}

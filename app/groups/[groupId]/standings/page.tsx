import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { SeasonPicker, StandingsNotes } from '@/components/standings/standings-notes'
import { StandingsTable } from '@/components/standings/standings-table'
import { ButtonLink } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { allowed } from '@/lib/auth/access'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/auth/pages'
import { describeRanking } from '@/lib/seasons/words'
import { groupPath } from '@/lib/site/paths'
import { findStandings } from '@/lib/standings/queries'
import { counted } from '@/lib/text/words'

export default async function StandingsPage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const seasonId = (await props.searchParams).season?.toString()
  const standings = await findStandings(access, seasonId)
  if (!standings && seasonId) notFound()
  const settings = allowed(viewer, 'manage-group') && (
    <ButtonLink look="quiet" href={groupPath(access.groupId, 'seasons')}>
      Change the season or the ranking
    </ButtonLink>
  )
  const empty = (
    <Empty title="No results yet">
      <p>The standings begin when the season’s first night is closed.</p>
      <ButtonLink look="secondary" href={groupPath(access.groupId, 'nights')}>
        See the nights
      </ButtonLink>
    </Empty>
  )
  if (!standings)
    return (
      <Page title="Standings">
        {empty}
        {settings}
      </Page>
    )

  const { season, nights, members, subs } = standings
  const table = { rankBy: season.rankBy, viewerId: viewer.player?.id }
  return (
    <Page
      wide
      title={`${season.name} standings`}
      lead={nights > 0 && `After ${counted(nights, 'night')}`}
      action={<SeasonPicker groupId={access.groupId} standings={standings} />}
    >
      <StandingsNotes standings={standings} />
      {nights === 0 ? empty : <StandingsTable caption="Members" lines={members} {...table} />}
      {subs.length > 0 && <StandingsTable caption="Subs and guests" lines={subs} {...table} />}
      <p className="text-center text-soft">{describeRanking(season)}</p>
      {settings}
    </Page>
  )
}

import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { RaceChart } from '@/components/standings/race-chart'
import { SeasonPicker, StandingsNotes } from '@/components/standings/standings-notes'
import { StandingsTable } from '@/components/standings/standings-table'
import { ButtonLink } from '@/components/ui/button'
import { Card, Disclosure, Empty, LinkRow, Rows } from '@/components/ui/card'
import { Columns, Page } from '@/components/ui/page'
import { allowed } from '@/lib/auth/access'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/auth/pages'
import { raceOf } from '@/lib/bunco/standings'
import { movementOf } from '@/lib/bunco/story'
import { describeRanking } from '@/lib/seasons/words'
import { groupPath } from '@/lib/site/paths'
import { COLUMNS } from '@/lib/standings/columns'
import { findStandings } from '@/lib/standings/queries'
import { hasEnded } from '@/lib/standings/result'
import { counted } from '@/lib/text/words'

export default async function StandingsPage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const query = await props.searchParams
  const standings = await findStandings(access, query.season?.toString())
  if (!standings && query.season) notFound()
  const at = (page: string): string => groupPath(access.groupId, page)
  const empty = (
    <Empty title="No results yet">
      <p>The standings begin when the season’s first night is closed.</p>
      <ButtonLink look="secondary" href={at('nights')}>
        See the nights
      </ButtonLink>
      {allowed(viewer, 'manage-group') && (
        <ButtonLink look="quiet" href={at('import')}>
          Import past results
        </ButtonLink>
      )}
    </Empty>
  )
  if (!standings) return <Page title="Standings">{empty}</Page>

  const { season, nights, played, members, subs } = standings
  const race = raceOf(season, played)
  const links = { players: at('players/'), sorted: at(`standings?season=${season.id}&sort=`) }
  const table = { rankBy: season.rankBy, viewerId: viewer.player?.id, sort: query.sort?.toString(), links }
  const ended = hasEnded(season, access.group.today)
  const organizes = allowed(viewer, 'manage-group')
  return (
    <Page
      wide
      title={`${season.name} standings`}
      lead={nights > 0 && `After ${counted(nights, 'night')}`}
      action={<SeasonPicker groupId={access.groupId} standings={standings} />}
    >
      <StandingsNotes standings={standings} />
      {nights === 0 ? (
        empty
      ) : (
        <StandingsTable
          caption="Members"
          lines={members.map((member) => ({ ...member, moved: movementOf(member.player, race) }))}
          {...table}
        />
      )}
      {nights > 0 && (
        <div className="-my-3 md:hidden">
          <Disclosure summary="Sort by">
            <div className="flex flex-wrap gap-2 pb-3 *:rounded-3xl *:bg-blush *:px-4 *:py-2.5 *:font-semibold *:text-berry">
              {Object.entries({ rank: { label: 'Rank' }, name: { label: 'Name' }, ...COLUMNS }).map(
                ([key, { label }]) => (
                  <a key={key} href={links.sorted + key}>
                    {label}
                  </a>
                ),
              )}
            </div>
          </Disclosure>
        </div>
      )}
      {/* Below the first screen, and not laid out until it is scrolled to. */}
      <div className="-m-3 flex flex-col gap-5 p-3 [contain-intrinsic-block-size:auto_50rem] [content-visibility:auto]">
        <Columns>
          {' '}
          {race.length > 1 && (
            <Card
              title="The race"
              action={
                <ButtonLink look="quiet" href={at(`standings/race?season=${season.id}`)}>
                  As a table
                </ButtonLink>
              }
            >
              <RaceChart race={race} members={members} viewerId={viewer.player?.id} />
            </Card>
          )}
          <Card>
            <Rows>
              {(ended || organizes || season.prizePlan) && (
                <LinkRow
                  href={at(`seasons/${season.id}`)}
                  title={
                    ended
                      ? 'The year in review'
                      : organizes
                        ? 'Season prizes, and finishing'
                        : 'Season prizes'
                  }
                />
              )}
              <LinkRow href={at('hall')} title="Hall of fame" />
              {organizes && <LinkRow href={at('seasons')} title="Change the season or the ranking" />}
            </Rows>
            <p className="text-soft">{describeRanking(season)}</p>
          </Card>
        </Columns>
        {subs.length > 0 && <StandingsTable caption="Subs and guests" lines={subs} {...table} />}{' '}
      </div>
    </Page>
  )
}

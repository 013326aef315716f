// A client component only so that the figures are sent once, and the markup is not sent a second time as data.
'use client'

import type { ReactNode } from 'react'
import { buttonClass, ButtonLink } from '@/components/ui/button'
import { Card, Empty } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Link } from '@/components/ui/link'
import { Notice } from '@/components/ui/notice'
import { Columns, Page } from '@/components/ui/page'
import { LinkRow, Rows } from '@/components/ui/rows'

import type { Board } from '@/lib/features/standings/board'
import { columnsFor } from '@/lib/features/standings/columns'
import { groupPath } from '@/lib/web/paths'
import { Podium } from './podium'
import { RaceChart } from './race-chart'
import { StandingsTable } from './standings-table'
import { Uncounted } from './uncounted'

type Reader = { groupId: string; organizes: boolean }
type Props = Reader & { board: Board }

export function NoResults({ groupId, organizes }: Reader): ReactNode {
  return (
    <Empty title="No results yet">
      <p>The standings begin when the season’s first night is closed.</p>
      <ButtonLink look="secondary" href={groupPath(groupId, 'nights')}>
        See the nights
      </ButtonLink>
      {organizes && (
        <ButtonLink look="quiet" href={groupPath(groupId, 'import')}>
          Import past results
        </ButtonLink>
      )}
    </Empty>
  )
}

/** The seasons scroll sideways, and the chosen one may be far along. */
function slideTo(link: HTMLElement | null): void {
  link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth })
}

function SeasonPicker({ groupId, board: { season, seasons } }: Props): ReactNode {
  if (seasons.length < 2) return null
  return (
    <nav aria-label="Seasons" className="relative -m-1.5 flex gap-2 overflow-x-auto p-1.5 whitespace-nowrap">
      {seasons.map(({ id, name }) => (
        <Link
          key={id}
          ref={id === season.id ? slideTo : undefined}
          href={groupPath(groupId, `standings?season=${id}`)}
          aria-current={id === season.id ? 'page' : undefined}
          className={`${buttonClass('small')} shrink-0 aria-[current]:bg-berry aria-[current]:text-on-berry`}
        >
          {name}
        </Link>
      ))}
    </nav>
  )
}

/** A phone's table has no room for every heading. */
function SortMenu({ sorted, board }: { sorted: string; board: Board }): ReactNode {
  return (
    <div className="-my-3 md:hidden">
      <Disclosure summary="Sort by">
        <div className="flex flex-wrap gap-2 pb-3 *:rounded-3xl *:bg-blush *:px-4 *:py-2.5 *:font-semibold *:text-berry">
          {Object.entries({
            rank: { label: 'Rank' },
            name: { label: 'Name' },
            ...Object.fromEntries(columnsFor(board.members, board.season.rankBy, board.travelerName)),
          }).map(([key, { label }]) => (
            <a key={key} href={sorted + key}>
              {label}
            </a>
          ))}
        </div>
      </Disclosure>
    </div>
  )
}

function AboutTheSeason({ groupId, organizes, board: { season } }: Props): ReactNode {
  return (
    <Card>
      <Rows>
        {(season.ended || organizes || season.hasPrizes) && (
          <LinkRow
            href={groupPath(groupId, `seasons/${season.id}`)}
            title={
              season.ended
                ? 'The year in review'
                : organizes
                  ? 'Season prizes, and finishing'
                  : 'Season prizes'
            }
          />
        )}
        <LinkRow href={groupPath(groupId, 'hall')} title="Hall of fame" />
        {organizes && (
          <LinkRow href={groupPath(groupId, 'seasons')} title="Change the season or the ranking" />
        )}
      </Rows>
      <p className="text-soft">{season.ranking}</p>
    </Card>
  )
}

export function StandingsBoard({ sort, ...props }: Props & { sort?: string }): ReactNode {
  const { groupId, board } = props
  const { season, awaited, nights, members, subs, race, viewerId } = board
  const links = { players: groupPath(groupId, 'players/'), sorted: `?season=${season.id}&sort=` }
  const table = { rankBy: season.rankBy, viewerId, sort, links, travelerName: board.travelerName }
  return (
    <Page
      wide
      title={`${season.name} standings`}
      lead={
        nights > 0 &&
        `After ${board.progress}${board.playsToday ? '. Today’s game counts once it is closed.' : ''}`
      }
      action={<SeasonPicker {...props} />}
    >
      {awaited && <Notice>{`${awaited} has no results yet, so this is ${season.name}.`}</Notice>}
      <Uncounted standings={board} />
      {nights === 0 ? (
        <NoResults {...props} />
      ) : (
        <>
          <Podium members={members} rankBy={season.rankBy} />
          <StandingsTable caption="Members" lines={members} {...table} />
          <SortMenu sorted={links.sorted} board={board} />
        </>
      )}
      {/* Below the first screen, and not laid out until it is scrolled to. */}
      <div className="-m-3 flex flex-col gap-5 p-3 [contain-intrinsic-block-size:auto_50rem] [content-visibility:auto]">
        <Columns>
          {race.labels.length > 1 && (
            <Card
              title="The race"
              action={
                <ButtonLink look="quiet" href={groupPath(groupId, `standings/race?season=${season.id}`)}>
                  As a table
                </ButtonLink>
              }
            >
              <RaceChart race={race} />
            </Card>
          )}
          <AboutTheSeason {...props} />
        </Columns>
        {subs.length > 0 && <StandingsTable caption="Subs and guests" lines={subs} {...table} />}
      </div>
    </Page>
  )
}

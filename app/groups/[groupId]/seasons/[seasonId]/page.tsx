import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { CollectionTotals } from '@/components/collections/totals'
import { SeasonPayouts } from '@/components/kitty/settling'
import { Transfers } from '@/components/paying/transfers'
import { Album } from '@/components/photos/album'
import { PrizeList } from '@/components/prizes/prize-list'
import { FinishSeason, SeasonPrizesForm } from '@/components/seasons/season-admin'
import { Uncounted } from '@/components/standings/uncounted'
import { PosterCard } from '@/components/story/poster-card'
import { ChampionBanner, Highlights, SeasonFigures } from '@/components/story/year-in-review'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Notice } from '@/components/ui/notice'
import { Page } from '@/components/ui/page'
import { PrintButton } from '@/components/ui/print-button'
import { allowed } from '@/lib/core/access/access'
import { hasMoney } from '@/lib/core/records/has-money'
import { championsOf, hasEnded } from '@/lib/core/records/season-result'
import { listTotals } from '@/lib/features/collections/queries'
import { findSeasonBook } from '@/lib/features/kitty/queries'
import { listOwnTransfers } from '@/lib/features/paying/queries'
import { listAlbum } from '@/lib/features/photos/queries'
import { decideSeasonPrize } from '@/lib/features/seasons/actions'
import { describeRange } from '@/lib/features/seasons/words'
import { findStandings } from '@/lib/features/standings/queries'
import { championPoster } from '@/lib/features/story/posters'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function SeasonPage(props: GroupPageProps<{ seasonId: string }>): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const { groupId, seasonId } = await props.params
  const { group } = access
  const standings = (await findStandings(access, seasonId)) ?? notFound()
  const { season, nights, contest } = standings
  const { outcomes } = standings.settlement
  const book = await findSeasonBook(access, standings)
  const organizes = allowed(viewer, 'manage-group')
  const inReview = hasEnded(season, group.today) && nights > 0
  const deciding =
    organizes && season.plannedEnd ? { action: decideSeasonPrize, values: { groupId, seasonId } } : undefined
  return (
    <Page
      title={inReview ? `${season.name} in review` : `The ${season.name} season`}
      lead={describeRange(season)}
      back={{ href: groupPath(groupId, `standings?season=${seasonId}`), label: 'Standings' }}
      action={inReview && <PrintButton>Print</PrintButton>}
    >
      <div className="flex flex-col gap-5 print:gap-3">
        <p className="hidden text-center font-display text-3xl font-semibold print:block">
          {group.name}: {season.name} in review
        </p>
        <Uncounted standings={standings} />
        {inReview && (
          <>
            <ChampionBanner result={standings} />
            <SeasonFigures result={standings} />
          </>
        )}
        {outcomes.length > 0 && (
          <Card title={season.plannedEnd ? 'Season prizes' : 'Season prizes, as things stand'}>
            <PrizeList night={contest} outcomes={outcomes} deciding={deciding} />
          </Card>
        )}
        <Album photos={await listAlbum(access, season)} />
        {inReview && <Highlights result={standings} />}
        <CollectionTotals title="What we collected" totals={await listTotals(access, season)} />
        <div className="flex flex-col gap-5 print:hidden">
          {inReview && championsOf(standings).length > 0 && (
            <PosterCard title="A picture for the chat" poster={championPoster(group, standings)} />
          )}
          <Transfers transfers={await listOwnTransfers(access, [book])} playerId={access.playerId} />
          {book.lines.length + book.entries.length > 0 && (access.keepsKitty || book.entries.length > 0) && (
            <SeasonPayouts access={access} book={book} />
          )}
          {organizes ? (
            <Card title="For the organizer">
              {(await hasMoney(access)) && (
                <Disclosure summary="Set the season’s prizes">
                  <SeasonPrizesForm group={group} season={season} />
                </Disclosure>
              )}
              <FinishSeason group={group} season={season} />
            </Card>
          ) : (
            !inReview && <Notice>The year in review appears here when the season is finished.</Notice>
          )}
        </div>
      </div>
    </Page>
  )
}

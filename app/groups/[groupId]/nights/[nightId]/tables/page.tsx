import type { ReactNode } from 'react'
import { LiveRefresh } from '@/components/live/live-refresh'
import { NotNow } from '@/components/nights/night-status'
import { GameControls } from '@/components/play/game-controls'
import { BeforeTheDraw, GameLinks, OnPaper } from '@/components/play/game-stages'
import { SeatingCard } from '@/components/play/seating-card'
import { backToNight } from '@/components/site/back'
import { Columns, Page, Stack } from '@/components/ui/page'
import { isScoredAtTables } from '@/lib/core/records/night'
import { listCandidates } from '@/lib/features/lineup/queries'
import { readPlayView } from '@/lib/features/play/queries'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'

export default async function RunGamePage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'record-night')
  const view = await readPlayView(access)

  function game(): ReactNode {
    if (night.status !== 'open') return <NotNow viewer={viewer} night={night} />
    if (night.onPaper) return <OnPaper night={night} />
    if (night.round > 0) return <SeatingCard night={night} view={view} />
    return <BeforeTheDraw night={night} />
  }
  return (
    <Page help="hosting#three-ways-to-keep-score" wide title="Run the game" back={backToNight(night)}>
      <LiveRefresh {...nightFields(night)} cards />
      <Columns>
        {game()}
        <Stack>
          {night.status === 'open' && isScoredAtTables(night) && (
            <GameControls candidates={await listCandidates(access)} night={night} view={view} />
          )}
          <GameLinks night={night} />
        </Stack>
      </Columns>
    </Page>
  )
}

import { QrCodeIcon, Shuffle, Trophy, Tv } from 'lucide-react'
import type { ReactNode } from 'react'
import { LiveRefresh } from '@/components/live/live-refresh'
import { NotNow } from '@/components/nights/night-status'
import { TableChoice } from '@/components/nights/table-choice'
import { GameControls } from '@/components/play/game-controls'
import { SeatingCard } from '@/components/play/seating-card'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card, Empty } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { LinkRow, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { nightPage, type NightPageProps } from '@/lib/auth/pages'
import { listCandidates } from '@/lib/nights/queries'
import { describeRoom } from '@/lib/nights/words'
import { drawTheSeats, switchScoring } from '@/lib/play/actions'
import { readPlayView } from '@/lib/play/view'
import { nightFields, nightPath, roundFields, screenPath } from '@/lib/site/paths'

export default async function RunGamePage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, access, night } = await nightPage(props, 'record-night')
  const view = await readPlayView(access)
  const extras = (
    <Card>
      <Rows>
        <LinkRow
          href={nightPath(night, 'room')}
          icon={<QrCodeIcon />}
          title="The QR code"
          detail="Guests scan it and pick their name"
        />
        <LinkRow href={screenPath(night)} icon={<Tv />} title="The big screen" />
        <LinkRow href={nightPath(night, 'prizes')} icon={<Trophy />} title="Prizes and closing" />
      </Rows>
    </Card>
  )
  function game(): ReactNode {
    if (night.status !== 'open') return <NotNow viewer={viewer} night={night} />
    if (night.onPaper) {
      return (
        <Empty title="You’re on paper">
          <p>The cards have the rounds so far. At the end, type each one’s totals for the whole night.</p>
          <ButtonLink href={nightPath(night, 'kit')}>Print the cards so far</ButtonLink>
          <ButtonLink look="secondary" href={nightPath(night, 'cards')}>
            Enter the cards
          </ButtonLink>
          <ActionButton action={switchScoring} values={nightFields(night)} look="quiet">
            Go back to the phones
          </ActionButton>
        </Empty>
      )
    }
    if (night.round > 0) return <SeatingCard night={night} view={view} />
    return (
      <Card title="One phone at each table">
        <p>
          A table taps who won each round. The site rings the bell, tells everyone where to go, and fills in
          the cards.
        </p>
        <p className="font-display text-xl font-semibold">{describeRoom(night)}</p>
        <TableChoice night={night} />
        <ActionButton action={drawTheSeats} values={roundFields(night)} look="primary">
          <Shuffle /> Draw the seats
        </ActionButton>
        <ButtonLink look="secondary" href={nightPath(night, 'players')}>
          First, tick who is here
        </ButtonLink>
      </Card>
    )
  }
  return (
    <Page wide title="Run the game" back={backToNight(night)}>
      <LiveRefresh {...nightFields(night)} cards />
      <Columns>
        {game()}
        <Stack>
          {night.status === 'open' && night.round > 0 && !night.onPaper && (
            <GameControls candidates={await listCandidates(access)} night={night} view={view} />
          )}
          {extras}
        </Stack>
      </Columns>
    </Page>
  )
}

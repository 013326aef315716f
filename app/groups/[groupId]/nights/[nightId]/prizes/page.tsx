import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { CardTable } from '@/components/cards/card-table'
import { LiveRefresh } from '@/components/live/live-refresh'
import { NightSteps } from '@/components/nights/night-steps'
import { CardChecks, ClosingPanel } from '@/components/prizes/closing-panel'
import { Handouts } from '@/components/prizes/handouts'
import { PrizeList } from '@/components/prizes/prize-list'
import { backToNight } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Card, Empty } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { allowedAt } from '@/lib/core/access/access'
import { settlementOf } from '@/lib/core/records/night-results'
import { decidePrize } from '@/lib/features/prizes/actions'
import { reviewClosing } from '@/lib/features/prizes/review'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'

export default async function PrizesPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'see-night')
  if (night.status !== 'open') redirect(nightPath(night))
  const records = allowedAt(viewer, night, 'record-night') !== null
  const review = reviewClosing(night)
  const { isAllIn } = review
  const settlement = settlementOf(night)
  const change = allowedAt(viewer, night, 'run-night') && (
    <ButtonLink look="small" href={nightPath(night, 'rules/prizes')}>
      Change prizes
    </ButtonLink>
  )
  return (
    <Page
      help="hosting#closing"
      wide
      title={records ? 'Prizes' : 'Who’s ahead'}
      back={backToNight(night)}
      action={change}
    >
      <LiveRefresh {...nightFields(night)} cards />
      {records && <NightSteps night={night} current="prizes" />}
      {records && review.hasResults && <CardChecks night={night} review={review} />}
      {review.hasResults ? (
        <Columns>
          <Card title={records && isAllIn ? 'The winners' : 'Leading so far'}>
            <PrizeList
              night={night}
              outcomes={settlement.outcomes}
              deciding={records ? { action: decidePrize, values: nightFields(night) } : undefined}
            />
            {records && night.winnersNamed && (
              <ButtonLink look="quiet" href={nightPath(night, 'winners')}>
                Change who you named
              </ButtonLink>
            )}
          </Card>
          {records ? (
            <Stack>
              {isAllIn && <Handouts viewer={viewer} night={night} settlement={settlement} />}
              <ClosingPanel night={night} review={review} />
            </Stack>
          ) : (
            <CardTable night={night} viewerId={viewer.player?.id} />
          )}
        </Columns>
      ) : (
        <Empty title="No cards yet">
          <p>The winners appear here as the cards come in.</p>
          {records && <ButtonLink href={nightPath(night, 'cards')}>Enter the cards</ButtonLink>}
          {records && (
            <ButtonLink look="secondary" href={nightPath(night, 'winners')}>
              Just the winners
            </ButtonLink>
          )}
        </Empty>
      )}
    </Page>
  )
}

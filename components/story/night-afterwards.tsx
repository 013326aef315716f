import { MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { CardTable } from '@/components/cards/card-table'
import { NightMenu } from '@/components/nights/night-menu'
import { NightTransfers } from '@/components/paying/transfers'
import { NightPhotoCard } from '@/components/photos/night-photo'
import { Confetti } from '@/components/prizes/confetti'
import { Handouts } from '@/components/prizes/handouts'
import { PrizeList } from '@/components/prizes/prize-list'
import { WhosComing } from '@/components/subs/whos-coming'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Columns, Stack } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { holdsTotals } from '@/lib/core/records/season-totals'
import { describeMiddle } from '@/lib/features/story/recap'
import { groupPath, nightPath } from '@/lib/web/paths'

/** A closed night leads with its winners. `reveals` is for the moment of closing. */
export function NightAfterwards({
  viewer,
  night,
  reveals,
  details,
}: {
  viewer: Viewer
  night: NightRecord
  reveals: boolean
  details: ReactNode
}): ReactNode {
  if (holdsTotals(night))
    return (
      <Columns>
        <CardTable night={night} viewerId={viewer.player?.id} />
        <NightMenu viewer={viewer} night={night} />
      </Columns>
    )
  const settlement = settlementOf(night)
  const [member, middle] = [allowed(viewer, 'see-group'), describeMiddle(night)]
  return (
    <Columns>
      <Stack>
        {reveals && <Confetti />}
        <Card title={reveals ? 'And the winners are…' : 'The winners'}>
          <PrizeList night={night} outcomes={settlement.outcomes} reveals={reveals} />
          {middle && <p className="rounded-2xl bg-honey p-3">{middle}</p>}
          {member && (
            <ButtonLink href={nightPath(night, 'recap')}>
              <MessageCircle /> Share the recap
            </ButtonLink>
          )}
          {night.counts && member && (
            <ButtonLink look="secondary" href={groupPath(night.groupId, 'standings')}>
              See the standings
            </ButtonLink>
          )}
        </Card>
        <NightPhotoCard viewer={viewer} night={night} />
        <Handouts viewer={viewer} night={night} settlement={settlement} />
      </Stack>
      <Stack>
        {night.scoringStarted ? (
          <CardTable night={night} viewerId={viewer.player?.id} />
        ) : (
          <WhosComing viewer={viewer} night={night} />
        )}
        <NightTransfers viewer={viewer} night={night} />
        {details}
        <NightMenu viewer={viewer} night={night} />
      </Stack>
    </Columns>
  )
}

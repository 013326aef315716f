import { MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { CardTable } from '@/components/cards/card-table'
import { NightMenu } from '@/components/nights/night-menu'
import { NightTransfers } from '@/components/paying/transfers'
import { NightPhotoCard } from '@/components/photos/night-photo'
import { Handouts } from '@/components/prizes/handouts'
import { PrizeList } from '@/components/prizes/prize-list'
import { WhosComing } from '@/components/subs/whos-coming'
import { ButtonLink } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { Die } from '@/components/ui/die'
import { Columns, Stack } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { holdsTotals } from '@/lib/core/records/season-totals'
import { describeMiddle } from '@/lib/features/story/recap'
import { groupPath, nightPath } from '@/lib/web/paths'

const TONES = ['berry', 'gold', 'plain'] as const

/** Dice that fall once. They start above the screen, and so are never seen where motion is turned off. */
function Confetti(): ReactNode {
  return (
    <div className="pointer-events-none fixed inset-0 z-30 overflow-hidden print:hidden">
      {Array.from({ length: 18 }, (_, index) => (
        <span
          key={index}
          className="absolute -top-12 animate-fall"
          style={{ left: `${(index * 37) % 96}%`, animationDelay: `${1.2 + index * 0.07}s` }}
        >
          <Die face={(index % 6) + 1} tone={TONES[index % TONES.length]} className="size-7" />
        </span>
      ))}
    </div>
  )
}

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
  const member = allowed(viewer, 'see-group')
  const middle = describeMiddle(night)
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

import { CalendarClock, MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { FundraiserLinks } from '@/components/fundraiser/on-the-night'
import { Card } from '@/components/ui/card'
import { LinkRow, Rows } from '@/components/ui/rows'
import { addDays } from '@/lib/bunco/dates'
import { usesMoney } from '@/lib/bunco/prizes'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { canBeHandedOver, isScoredAtTables, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { potOf } from '@/lib/core/records/night-results'
import { isUnfinished, needsHostess, playsWithoutHosting } from '@/lib/core/records/night-summary'
import type { HostingStep } from '@/lib/features/notices/queries'
import { nightPath } from '@/lib/web/paths'
import { HostingOffer } from './hosting-offer'
import { NightLinks } from './night-links'
import { StatusButton } from './night-status'

type Props = { viewer: Viewer; night: NightRecord; step?: HostingStep }

/** Where the scoring has begun, the page has no list of who is coming to lead there. */
function forWhoeverRecords(night: NightRecord): { players: boolean; tables: boolean } {
  return {
    players:
      traitsOf(night).hasGame &&
      (night.scoringStarted || (night.status === 'open' && traitsOf(night).hasSignUp)),
    tables: night.scoringStarted && !isScoredAtTables(night),
  }
}

/** What comes before the game is under Get ready, and what belongs to the phones is where they are run. */
function HostessLinks({ viewer, night, step }: Props): ReactNode {
  // An organizer who is a guest has her own answer on this page, and the hostess's other jobs under Get ready.
  const isGuest = playsWithoutHosting(night, viewer.player)
  return (
    <NightLinks
      night={night}
      wanted={{
        ...forWhoeverRecords(night),
        tell: night.status === 'planned' && step !== 'invite' && !isGuest,
        ready: step !== 'ready',
        room: night.status === 'open' && !night.scoringStarted && !isGuest,
        edit: true,
        // On the day it is on her home page, and this one is full.
        postpone: night.date !== viewer.group.today || night.scoringStarted,
        // On the day its hostess gets there from “I can’t come”.
        'hand-over': (night.status === 'planned' || !viewer.player) && canBeHandedOver(night),
      }}
    />
  )
}

function OtherLinks({ viewer, night }: Props): ReactNode {
  const runs = allowedAt(viewer, night, 'run-night')
  const mayLookBack = allowedAt(viewer, night, 'see-night-history')
  const records = night.status === 'open' && allowedAt(viewer, night, 'record-night')
  const isOn =
    traitsOf(night).hasGame &&
    ['open', 'closed'].includes(night.status) &&
    night.date >= addDays(viewer.group.today, -1)
  return (
    <>
      {runs && night.status === 'cancelled' && night.date >= viewer.group.today && !night.scoringStarted && (
        <LinkRow href={nightPath(night, 'tell')} icon={<MessageCircle />} title="Tell everyone it’s off" />
      )}
      {runs && night.status === 'cancelled' && !night.scoringStarted && (
        <LinkRow href={nightPath(night, 'postpone')} icon={<CalendarClock />} title="Choose a new date" />
      )}
      <NightLinks
        night={night}
        wanted={{
          ...(records && forWhoeverRecords(night)),
          kit: records,
          room: isOn,
          screen: isOn,
          write: runs,
          edit: runs,
          money:
            mayLookBack && night.status !== 'planned' && (usesMoney(night.prizePlan) || potOf(night) > 0),
          rules: traitsOf(night).hasGame,
          history: mayLookBack,
        }}
      />
    </>
  )
}

export function NightMenu(props: Props): ReactNode {
  const { viewer, night } = props
  const Links = isUnfinished(night) && allowedAt(viewer, night, 'run-night') ? HostessLinks : OtherLinks
  return (
    <Card>
      <Rows>
        {traitsOf(night).hasSignUp && <FundraiserLinks viewer={viewer} night={night} />}
        <Links {...props} />
      </Rows>
      {!isUnfinished(night) && <StatusButton viewer={viewer} night={night} />}
      {!needsHostess(night) && <HostingOffer viewer={viewer} night={night} />}
    </Card>
  )
}

import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { coHostessesOf, isHostess, needsHostess } from '@/lib/core/records/night-summary'
import { takeOverNight } from '@/lib/features/handing-over/actions'
import { volunteer } from '@/lib/features/schedule/actions'
import { nightFields } from '@/lib/web/hidden-fields'

export function HostingOffer({ viewer, night }: { viewer: Viewer; night: NightRecord }): ReactNode {
  const playerId = allowedAt(viewer, night, 'offer-to-host')?.playerId
  if (
    !playerId ||
    !traitsOf(night).hasHostess ||
    !isStillToPlay(night, viewer.group.today) ||
    isHostess(night, playerId)
  )
    return null
  if (night.givenUpById)
    return (
      <Notice tone="warning">
        <p>This night needs a hostess. The first to say yes has it.</p>
        <ActionButton
          action={takeOverNight}
          values={nightFields(night)}
          look={night.givenUpById === playerId ? 'quiet' : 'primary'}
        >
          {night.givenUpById === playerId ? 'I can host after all' : 'I’ll host'}
        </ActionButton>
      </Notice>
    )
  const offer = needsHostess(night)
    ? 'host'
    : coHostessesOf(night).includes(playerId)
      ? 'stop-co-hosting'
      : 'co-host'
  // An organizer names co-hostesses in the night's form, and on the day it is too late to share the work.
  if (offer === 'co-host' && (viewer.organizer || night.date === viewer.group.today)) return null
  const label = { host: 'I’ll host', 'co-host': 'I’ll co-host', 'stop-co-hosting': 'Stop co-hosting' }[offer]
  return (
    <ActionButton
      action={volunteer}
      values={{ ...nightFields(night), offer }}
      look={offer === 'host' ? 'secondary' : 'quiet'}
    >
      {label}
    </ActionButton>
  )
}

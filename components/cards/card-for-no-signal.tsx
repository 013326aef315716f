import type { ReactNode } from 'react'
import { KeepCardReady } from '@/components/live/keep-offline'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { isOver } from '@/lib/core/records/night-summary'
import { nightPath } from '@/lib/web/paths'

/** Nothing, unless she is playing one of these nights tonight. */
export function CardForNoSignal({ viewer, nights }: { viewer: Viewer; nights: NightRecord[] }): ReactNode {
  const tonight = nights.find(
    (night) =>
      night.status === 'open' &&
      !isOver(night, viewer.group) &&
      attendeeOf(night, viewer.player?.id) &&
      allowedAt(viewer, night, 'write-own-card'),
  )
  return tonight && <KeepCardReady path={nightPath(tonight, 'my-card')} />
}

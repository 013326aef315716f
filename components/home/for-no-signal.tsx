import type { ReactNode } from 'react'
import { CardForNoSignal } from '@/components/cards/card-for-no-signal'
import { KeepComingNights } from '@/components/live/keep-offline'
import { addDays, instantOf } from '@/lib/bunco/dates'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { describeHosts, describeVenue, describeWhen } from '@/lib/core/words/nights'
import type { NightsInView } from '@/lib/features/nights/queries'

export function ForNoSignal({
  viewer,
  nights: { open, next },
}: {
  viewer: Viewer
  nights: NightsInView
}): ReactNode {
  const { id, name, timeZone } = viewer.group
  const nights = [...open.toReversed(), ...(next ? [next] : [])]
    .filter((night) => allowedAt(viewer, night, 'see-invitation'))
    .map((night) => ({
      overAt: instantOf({ date: addDays(night.date, 1), time: '00:00' }, timeZone),
      lines: [describeWhen(night), describeHosts(night), describeVenue(night)].filter(Boolean),
    }))
  return (
    <>
      <KeepComingNights groupId={id} coming={{ group: name, nights }} />
      <CardForNoSignal viewer={viewer} nights={open} />
    </>
  )
}

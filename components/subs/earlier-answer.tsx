import type { ReactNode } from 'react'
import { formatDate } from '@/lib/base/text/dates'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'

export function EarlierAnswer({ night, playerId }: { night: NightRecord; playerId: string }): ReactNode {
  const earlier = attendeeOf({ attendees: [...night.attendees, ...night.absent] }, playerId)?.earlierAnswer
  if (!earlier) return null
  return (
    <p className="text-soft">
      This night has moved. You said {earlier.coming ? 'yes' : 'no'} to {formatDate(earlier.date, 'day')}, so
      please answer again.
    </p>
  )
}

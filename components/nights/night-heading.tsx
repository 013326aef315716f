import type { ReactNode } from 'react'
import { Cover, titleSize } from '@/components/covers/cover'
import { Badge } from '@/components/ui/notice'
import { capitalized } from '@/lib/base/text/words'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, type NightSummary } from '@/lib/core/records/night-summary'
import { postponedOrCancelled, titleOf, tonightOrToday } from '@/lib/core/words/nights'
import { coverOf } from '@/lib/features/covers/covers'

const NOT_COUNTED = { party: 'Party', fundraiser: 'Fundraiser', game: 'Just for fun', club: 'Just for fun' }

export function NightBadges({ night, today }: { night: NightSummary; today: string }): ReactNode {
  return (
    <>
      {night.status === 'open' && (
        <Badge tone="warning">
          {night.date === today
            ? capitalized(tonightOrToday(night))
            : night.date < today
              ? 'Not closed'
              : 'Open'}
        </Badge>
      )}
      {night.status === 'cancelled' && <Badge tone="problem">{postponedOrCancelled(night)}</Badge>}{' '}
      {isAhead(night, today) && night.hosts[0]?.retired && <Badge tone="problem">Needs a hostess</Badge>}{' '}
      {!night.counts && <Badge>{NOT_COUNTED[night.kind]}</Badge>}
    </>
  )
}

export function NightBanner({
  night,
  date,
  today,
}: {
  night: NightSummary
  date: string
  today: string
}): ReactNode {
  return (
    <Cover name={coverOf(night)} className="min-h-56 rounded-3xl sm:min-h-72">
      <div className="flex flex-wrap items-end justify-between gap-x-3 gap-y-1">
        <h1 className={titleSize(titleOf(night))}>
          {titleOf(night)} <span className="block font-sans text-lg">{date}</span>
        </h1>
        <span>
          <NightBadges night={night} today={today} />
          {night.status === 'closed' && traitsOf(night).hasGame && <Badge tone="good">Closed</Badge>}
        </span>
      </div>
    </Cover>
  )
}

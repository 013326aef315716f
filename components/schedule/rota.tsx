import type { ReactNode } from 'react'
import { NightBadges } from '@/components/nights/night-heading'
import { Card } from '@/components/ui/card'
import { DateTile } from '@/components/ui/date-tile'
import { Link } from '@/components/ui/link'
import { YouBadge } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { formatDate, monthName } from '@/lib/base/text/dates'
import { namesOf } from '@/lib/base/text/words'
import { monthOf } from '@/lib/bunco/dates'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { isHost, needsHostess, type NightSummary } from '@/lib/core/records/night-summary'
import { volunteer } from '@/lib/features/schedule/actions'
import type { RotaMember } from '@/lib/features/schedule/queries'
import { hostingTrouble } from '@/lib/features/schedule/rota-rows'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPath } from '@/lib/web/paths'

type Props = {
  viewer: Viewer
  title: string
  nights: NightSummary[]
  members: RotaMember[]
}

/** What members see. An organizer has the table that she can edit. */
export function Rota({ viewer, title, nights, members }: Props): ReactNode {
  return (
    <Card title={title}>
      <ul className="divide-y divide-line">
        {nights.map((night) => (
          <li
            key={night.id}
            aria-label={monthName(monthOf(night.date))}
            className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2"
          >
            <Link href={nightPath(night)} className="flex grow basis-[9rem] items-center gap-3">
              <DateTile date={night.date} />
              <span className="min-w-0">
                <span className="sr-only">{formatDate(night.date, 'day')}: </span>
                <span className={night.hosts.length > 0 ? 'font-semibold' : 'text-soft'}>
                  {namesOf(night.hosts) || 'Open'}
                </span>{' '}
                {isHost(night, viewer.player?.id) && <YouBadge />}{' '}
                <NightBadges night={night} today={viewer.group.today} />
                <span className="block font-semibold text-berry empty:hidden">
                  {hostingTrouble(night.date, needsHostess(night) ? null : night.hosts[0]?.id, members)}
                </span>
              </span>
            </Link>
            {needsHostess(night) && allowed(viewer, 'edit-own-details') && (
              <ActionButton action={volunteer} values={{ ...nightFields(night), offer: 'host' }} look="small">
                I’ll host
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  )
}

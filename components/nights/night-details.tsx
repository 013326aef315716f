import { CalendarPlus, Clock, Gift, MapPin, UserRound, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { NightWords } from '@/components/announcements/night-words'
import { AddToCalendar } from '@/components/calendar/add-to-calendar'
import { ContactLinks } from '@/components/roster/contact-links'
import { formatTime } from '@/lib/base/text/dates'
import { allowed, allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { bringsGift, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, isHostess } from '@/lib/core/records/night-summary'
import { describeHeadCount, describeHosts, describeRoom, describeVenue } from '@/lib/core/words/nights'
import { Place } from './place'

function Detail({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-2.5 [&>svg]:mt-0.5 [&>svg]:size-5 [&>svg]:shrink-0 [&>svg]:text-berry">
      {icon}
      <div className="min-w-0 whitespace-pre-line">{children}</div>
    </li>
  )
}

/** `brief` leaves out the hostess's phone and the calendar. Someone who came by the QR code sees none of it. */
export function NightDetails({
  viewer,
  night,
  brief,
}: {
  viewer: Viewer
  night: NightRecord
  brief?: boolean
}): ReactNode {
  if (!allowedAt(viewer, night, 'see-invitation')) return null
  const mayCall = allowed(viewer, 'see-group') ?? allowedAt(viewer, night, 'text-the-hostess')
  const { today } = viewer.group
  const isHers = isHostess(night, viewer.player?.id)
  const phone = mayCall && !isHers && night.hosts[0]?.phone
  return (
    <>
      <ul className="flex flex-col gap-1.5">
        <Detail icon={<UserRound />}>
          {describeHosts(night)}
          {!brief && phone && <ContactLinks phone={phone} />}
        </Detail>
        <Detail icon={night.place ? <MapPin /> : <Clock />}>
          {formatTime(night.time)}
          {night.place && ' at '}
          {brief && isHers && night.atHome ? describeVenue(night) : <Place venue={night} />}
        </Detail>

        {night.status !== 'cancelled' && (
          <Detail icon={<Users />}>
            {night.status === 'planned' || !traitsOf(night).takesSubs
              ? describeHeadCount(night)
              : describeRoom(night)}
          </Detail>
        )}
        {bringsGift(night) && isAhead(night, today) && <Detail icon={<Gift />}>Bring a gift.</Detail>}
        {!brief && isAhead(night, today) && night.date > today && (
          <Detail icon={<CalendarPlus />}>
            <AddToCalendar viewer={viewer} night={night} />
          </Detail>
        )}
      </ul>
      <NightWords night={night} mayKnowAddress />
    </>
  )
}

import { Clock, MapPin, PartyPopper, StickyNote, UserRound, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { ContactLinks } from '@/components/roster/contact-links'
import type { NightRecord } from '@/lib/nights/record'
import { describeHosts, describeRoom } from '@/lib/nights/words'
import { formatTime } from '@/lib/text/dates'

function Detail({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-2.5 [&>svg]:mt-0.5 [&>svg]:size-5 [&>svg]:shrink-0 [&>svg]:text-berry">
      {icon}
      <div className="min-w-0 whitespace-pre-line">{children}</div>
    </li>
  )
}

/** `brief` leaves out the hostess's phone and the notes. */
export function NightDetails({ night, brief }: { night: NightRecord; brief?: boolean }): ReactNode {
  const phone = night.hosts[0]?.phone
  return (
    <ul className="flex flex-col gap-1.5">
      <Detail icon={<UserRound />}>
        {describeHosts(night)}
        {!brief && phone && <ContactLinks phone={phone} />}
      </Detail>
      <Detail icon={night.place ? <MapPin /> : <Clock />}>
        {[formatTime(night.time), night.place].filter(Boolean).join(' at ')}
      </Detail>
      {night.theme && <Detail icon={<PartyPopper />}>{night.theme}</Detail>}
      {night.status !== 'cancelled' && <Detail icon={<Users />}>{describeRoom(night)}</Detail>}
      {!brief && night.notes && <Detail icon={<StickyNote />}>{night.notes}</Detail>}
    </ul>
  )
}

import { MapPin, Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { TablesFilling } from '@/components/lineup/tables-filling'
import { Place } from '@/components/nights/place'
import { ButtonLink } from '@/components/ui/button'
import { Row, Rows } from '@/components/ui/rows'
import { listed } from '@/lib/base/text/words'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { membersAway, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { describeHosts, describeWhen } from '@/lib/core/words/nights'
import { maySeeAddress } from '@/lib/features/invitations/holder'
import { findNextNight, type Invitation, winnersOf } from '@/lib/features/invitations/queries'
import type { NamedHolder } from '@/lib/features/joining/this-browser'
import { nightPath } from '@/lib/web/paths'

export function InvitationPlace({
  invitation,
  holder,
}: {
  invitation: Invitation
  holder: NamedHolder | null
}): ReactNode {
  const { night } = invitation
  if (!maySeeAddress(invitation, holder)) return null
  if (!night.place && !night.directions)
    return <p className="text-center text-soft">We don’t have the address yet.</p>
  return (
    <p className="flex justify-center gap-2">
      <MapPin className="mt-0.5 size-5 shrink-0 text-berry" />
      <span className="min-w-0 whitespace-pre-line">
        <Place venue={night} />
      </span>
    </p>
  )
}

export function GuestList({ night }: { night: NightRecord }): ReactNode {
  if (night.status === 'cancelled' || traitsOf(night).hasSignUp) return null
  const away = membersAway(night).map(({ name }) => name)
  return (
    <section aria-label="Who’s coming" className="flex flex-col gap-2">
      <h2 className="text-xl">Who’s coming</h2>
      <TablesFilling night={night} />
      {away.length > 0 && <p className="text-soft">Can’t come: {listed(away)}.</p>}
    </section>
  )
}

export function Winners({ night }: { night: NightRecord }): ReactNode {
  const prizes = winnersOf(night)
  if (prizes.length === 0)
    return (
      <p className="text-center">
        That’s a wrap. Thank you for {traitsOf(night).hasGame ? 'playing' : 'coming'}!
      </p>
    )
  return (
    <section aria-label="The winners" className="flex flex-col gap-2">
      <h2 className="text-xl">The winners</h2>
      <Rows>
        {prizes.map(({ prize, winners }, index) => (
          <Row key={index} icon={<Trophy />} title={winners} detail={prize} />
        ))}
      </Rows>
    </section>
  )
}

export async function NextDate({
  invitation,
  viewer,
}: {
  invitation: Invitation
  viewer: Viewer | null
}): Promise<ReactNode> {
  const next = await findNextNight(invitation)
  return (
    next && (
      <div className="flex flex-col items-center gap-3 text-center">
        <p>
          Next time is <strong>{describeWhen(next)}</strong>. {describeHosts(next)}.
        </p>
        {viewer && allowed(viewer, 'see-group') && (
          <ButtonLink href={nightPath(next)}>Go to that night</ButtonLink>
        )}
      </div>
    )
  )
}

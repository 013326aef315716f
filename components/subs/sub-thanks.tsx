import type { ReactNode } from 'react'
import { ReadyMessage } from '@/components/messages/ready-message'
import { Card } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { allowedAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { attendeeOf, isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { subFoundText } from '@/lib/features/notices/texts'
import { backOut } from '@/lib/features/subs/actions'
import { readSubsContacts } from '@/lib/features/subs/queries'
import { nightFields } from '@/lib/web/hidden-fields'

/** What a sub who is playing sees before the night. */
export async function SubThanks({
  viewer,
  night,
}: {
  viewer: Viewer
  night: NightRecord
}): Promise<ReactNode> {
  const attendee = attendeeOf(night, allowedAt(viewer, night, 'back-out')?.playerId)
  if (
    !attendee ||
    !traitsOf(night).takesSubs ||
    attendee.role === 'member' ||
    !isStillToPlay(night, viewer.group.today)
  )
    return null
  return (
    <Card title={attendee.forPlayer ? `You’re playing for ${attendee.forPlayer.name}` : 'You have a seat'}>
      <p>
        Thank you! Please send this to the hostess
        {attendee.forPlayer && `, and to ${firstName(attendee.forPlayer.name)}`}:
      </p>
      <ReadyMessage
        message={subFoundText(night, attendee.player, attendee.forPlayer)}
        to={
          allowedAt(viewer, night, 'text-the-hostess')
            ? await readSubsContacts(night, attendee.forPlayer)
            : []
        }
      />
      <ActionButton action={backOut} values={nightFields(night)} look="quiet">
        I can’t make it after all
      </ActionButton>
    </Card>
  )
}

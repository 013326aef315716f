import { Tv } from 'lucide-react'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { Form } from '@/components/ui/form'
import { NamePicker } from '@/components/ui/name-picker'
import { Submit } from '@/components/ui/submit'
import { firstName } from '@/lib/base/text/names'
import { allowedAt } from '@/lib/core/access/access'
import { playersAt } from '@/lib/core/records/night'
import { enterRoom } from '@/lib/features/play/actions'
import { findRoom } from '@/lib/features/play/room-code'
import { currentViewer } from '@/lib/web/current'
import type { TokenProps } from '@/lib/web/pages'
import { nightPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'

export default async function RoomPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  const room = await linkPage(token, findRoom)
  if (!room)
    return (
      <StandalonePage
        title="This code isn’t working"
        lead="It works on the night, until noon the next day. Ask the hostess for the new one."
      />
    )
  const {
    link: { group },
    night,
  } = room
  const viewer = await currentViewer(group.id)
  if (viewer && !viewer.passes) {
    if (allowedAt(viewer, night, 'see-night'))
      redirect(nightPath(night, night.round > 0 ? 'play' : undefined))
    return (
      <StandalonePage
        title={`Hello, ${firstName(viewer.player?.name ?? '')}!`}
        lead="You aren’t on the list yet. Ask the hostess to add you, then scan again."
      />
    )
  }
  return (
    <StandalonePage
      title="Who are you?"
      lead={`Welcome to ${group.name}. Not on the list? Tell the hostess.`}
    >
      <Form action={enterRoom} values={{ token }} className="flex flex-col gap-2">
        <NamePicker players={playersAt(night)} />
        <Submit look="quiet" name="playerId" value="">
          <Tv /> This is the big screen
        </Submit>
      </Form>
    </StandalonePage>
  )
}

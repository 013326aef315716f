import type { ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import type { NightRecord } from '@/lib/core/records/night'
import { askToComeIn } from '@/lib/features/joining/actions'
import { findManualMessageText } from '@/lib/features/notices/manual-messages'
import { nightPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'
import { ManualMessageForm } from './manual-message-form'

/** A hostess who came by her reminder is given nobody's number until her phone is in. */
export async function Nudge({ viewer, night }: { viewer: Viewer; night: NightRecord }): Promise<ReactNode> {
  const member = allowed(viewer, 'see-group')
  if (!member)
    return (
      <Card>
        <p>To nudge people, or to let in those who answered on a new phone, this phone has to be in first.</p>
        <ActionButton
          action={askToComeIn}
          values={{ groupId: night.groupId, name: viewer.player?.name, to: nightPath(night, 'players') }}
        >
          Send me my link
        </ActionButton>
      </Card>
    )
  const manualMessage = { about: 'nudge', night } as const
  const nudge = await findManualMessageText(member, manualMessage, (await sharedAddress()).origin)
  return (
    nudge && (
      <Card title={nudge.title}>
        <ManualMessageForm manualMessage={manualMessage} message={nudge.message} to={nudge.to} />
      </Card>
    )
  )
}

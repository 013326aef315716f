import type { ReactNode } from 'react'
import { allowed } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { sendsTexts, waysTo } from '@/lib/core/outbox/reach'
import { pushKeys } from '@/lib/features/delivery/push-services'
import { findOwnReminders } from '@/lib/features/delivery/queries'
import { ReminderOffer } from './reminder-offer'

/** For just after she has said yes, when a reminder is worth something to her. */
export async function RemindMe({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const access = allowed(viewer, 'choose-own-reminders')
  const player = access && (await findOwnReminders(access))
  if (!player || waysTo(player).some((way) => way !== 'mail')) return null
  const { publicKey } = await pushKeys()
  return (
    <ReminderOffer
      groupId={viewer.group.id}
      publicKey={publicKey}
      offersTexts={sendsTexts() && !player.textsStoppedAt}
    />
  )
}

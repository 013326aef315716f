import { ECDH } from 'node:crypto'
import { z } from 'zod'
import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { noteWay } from '@/lib/core/links/link-writes'
import { retryDelivery } from '@/lib/core/outbox/reach'
import { isPushService } from './push-services'

const UNUSABLE = 'This browser’s notifications can’t be used here.'

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url') === key
  } catch {
    return false
  }
}

export const subscriptionSchema = z.object({
  endpoint: z.string().max(2000, UNUSABLE).refine(isPushService, UNUSABLE),
  p256dh: z.string().refine(isPublicKey, UNUSABLE),
  auth: z.string().regex(/^[\w-]{22}$/, UNUSABLE),
})

/** A browser is one player's in a group, so it is taken from anyone who had it before. */
export function addSubscription(
  access: Access<'choose-own-reminders'>,
  subscription: z.infer<typeof subscriptionSchema> & { origin: string },
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const playerId = ownPlayerId(access)
    await tx.pushSubscription.deleteMany({
      where: { groupId, OR: [{ endpoint: subscription.endpoint }, { playerId, isGone: true }] },
    })
    if ((await tx.pushSubscription.count({ where: { groupId, playerId } })) >= LIMITS.subscriptionsOfPlayer)
      throw new Refusal(
        'over-limit',
        'Notifications are on for too many phones. Turn them off, and then on again here.',
      )
    await tx.pushSubscription.create({ data: { ...subscription, groupId, playerId, linkId: access.linkId } })
    await noteWay(tx, access, 'push')
    await retryDelivery(tx, playerId)
  })
}

export function removeSubscriptions(access: Access<'choose-own-reminders'>): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    await tx.pushSubscription.deleteMany({ where: { groupId, playerId: ownPlayerId(access) } })
  })
}

/** With no `is`, the browser has no subscription any more. */
export const renewalSchema = z.object({
  was: subscriptionSchema,
  is: subscriptionSchema.optional(),
})

/** It needs no sign-in: only that browser knows the old subscription's secret, and it may just have signed out. */
export async function renewSubscription({ was, is }: z.infer<typeof renewalSchema>): Promise<void> {
  await db().$transaction(async (tx) => {
    const rows = await tx.pushSubscription.findMany({ where: was })
    await tx.pushSubscription.deleteMany({ where: was })
    if (is)
      await tx.pushSubscription.createMany({
        data: rows.map((row) => ({ ...row, ...is, isGone: false })),
        skipDuplicates: true,
      })
    for (const { playerId } of is ? rows : []) await retryDelivery(tx, playerId)
  })
}

/** A browser can go on showing a subscription that its push service has ended. */
export async function hasEnded(subscription: z.infer<typeof subscriptionSchema>): Promise<boolean> {
  return (await db().pushSubscription.count({ where: { ...subscription, isGone: true } })) > 0
}

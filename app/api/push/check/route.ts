import { pushKeys } from '@/lib/features/delivery/push-services'
import { hasEnded, subscriptionSchema } from '@/lib/features/delivery/subscriptions'
import { reportRoute } from '@/lib/web/post-route'

export const POST = reportRoute(subscriptionSchema, async (subscription) => ({
  publicKey: (await pushKeys()).publicKey,
  hasEnded: await hasEnded(subscription),
}))

import { renewalSchema, renewSubscription } from '@/lib/features/delivery/subscriptions'
import { reportRoute } from '@/lib/web/post-route'

export const POST = reportRoute(renewalSchema, renewSubscription)

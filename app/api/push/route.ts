import { pushKeys } from '@/lib/features/delivery/push-keys'
import { renewalSchema, renewSubscription } from '@/lib/features/delivery/subscriptions'
import { reportRoute } from '@/lib/web/post-route'

export async function GET(): Promise<Response> {
  return Response.json({ publicKey: (await pushKeys()).publicKey })
}

export const POST = reportRoute(renewalSchema, renewSubscription)

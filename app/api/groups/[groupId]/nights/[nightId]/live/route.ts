import { type NightPageProps, nightRoute } from '@/lib/auth/pages'
import { nightStream } from '@/lib/live/stream'
import { playRelay } from '@/lib/play/relay'

export async function GET(request: Request, context: NightPageProps): Promise<Response> {
  const access = await nightRoute(context, 'see-night')
  return nightStream(access, request, playRelay(access))
}

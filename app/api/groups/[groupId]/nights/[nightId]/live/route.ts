import { playRelay } from '@/lib/features/play/relay'
import { type NightPageProps, nightRoute } from '@/lib/web/pages'
import { currentGrants } from '@/lib/web/session'
import { nightStream } from '@/lib/web/stream'

export async function GET(request: Request, context: NightPageProps): Promise<Response> {
  const access = await nightRoute(context, 'see-night')
  return nightStream(access, await currentGrants(), request.signal, playRelay())
}

import { type NightPageProps, nightRoute } from '@/lib/web/pages'
import { currentGrants } from '@/lib/web/session'
import { nightStream } from '@/lib/web/stream'

/** Says only that the page should be read again. With `?cards`, that includes any change to a card. */
export async function GET(request: Request, context: NightPageProps): Promise<Response> {
  const withCards = new URL(request.url).searchParams.has('cards')
  const access = await nightRoute(context, 'see-night')
  return nightStream(access, await currentGrants(), request.signal, (send, _access, news) => {
    const changesCard = news?.type === 'tap' ? news.event.kind !== 'points' : news?.type === 'marks'
    if (news?.type === 'changed' || (withCards && changesCard)) send({ type: 'changed' })
  })
}

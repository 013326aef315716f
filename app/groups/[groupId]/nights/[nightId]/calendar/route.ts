import { nightPage, type NightPageProps } from '@/lib/auth/pages'
import { nightCalendar } from '@/lib/calendar/feed'
import { download } from '@/lib/site/download'
import { sharedAddress } from '@/lib/site/shared-address'

export async function GET(_request: Request, context: NightPageProps): Promise<Response> {
  const { access, night } = await nightPage(context, 'see-invitation')
  return download(
    await nightCalendar(access, (await sharedAddress()).origin),
    'text/calendar; charset=utf-8',
    `bunco ${night.date}`,
    'ics',
  )
}

import { nightCalendar } from '@/lib/features/calendar/queries'
import { download } from '@/lib/web/download'
import { nightPage, type NightPageProps } from '@/lib/web/pages'
import { sharedAddress } from '@/lib/web/shared-address'

export async function GET(_request: Request, context: NightPageProps): Promise<Response> {
  const { access, night } = await nightPage(context, 'see-invitation')
  return download(
    await nightCalendar(access, (await sharedAddress()).origin),
    'text/calendar; charset=utf-8',
    `bunco ${night.date}`,
    'ics',
  )
}

import { notFound } from 'next/navigation'
import { playerCalendar } from '@/lib/features/calendar/queries'
import { download } from '@/lib/web/download'
import type { TokenProps } from '@/lib/web/pages'
import { linkPage } from '@/lib/web/rate-guards'
import { sharedAddress } from '@/lib/web/shared-address'

export async function GET(_request: Request, { params }: TokenProps): Promise<Response> {
  const { origin } = await sharedAddress()
  const calendar = await linkPage((await params).token, (token) => playerCalendar(token, origin))
  return download(calendar ?? notFound(), 'text/calendar; charset=utf-8', 'bunco', 'ics')
}

import { notFound } from 'next/navigation'
import type { TokenProps } from '@/lib/auth/pages'
import { playerCalendar } from '@/lib/calendar/feed'
import { linkPage } from '@/lib/limits/guards'
import { download } from '@/lib/site/download'
import { sharedAddress } from '@/lib/site/shared-address'

export async function GET(_request: Request, { params }: TokenProps): Promise<Response> {
  const { origin } = await sharedAddress()
  const calendar = await linkPage((await params).token, (token) => playerCalendar(token, origin))
  return download(calendar ?? notFound(), 'text/calendar; charset=utf-8', 'bunco', 'ics')
}

import { redirect } from 'next/navigation'
import { openLink } from '@/lib/core/links/open-link'
import { stopMailByLink } from '@/lib/features/delivery/mutations'
import { toHelpPage } from '@/lib/web/help-pages'
import type { TokenProps } from '@/lib/web/pages'

/** A mail program that only opens the address changes nothing, and shows her the button. */
export async function GET(_request: Request, { params }: TokenProps): Promise<never> {
  redirect(`/stop-mail/${encodeURIComponent((await params).token)}`)
}

/** One-click unsubscribe (RFC 8058). It comes from the mail host, so many people share its address and it has no rate limit. */
export async function POST(_request: Request, { params }: TokenProps): Promise<Response> {
  const link = await openLink((await params).token, 'stop-mail').catch(toHelpPage)
  if (!link) return new Response(null, { status: 404 })
  await stopMailByLink(link)
  return new Response('You will get no more mail.')
}

import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { cache, type ReactNode } from 'react'
import { PickYourName } from '@/components/joining/pick-your-name'
import { Welcome } from '@/components/joining/welcome'
import { StandalonePage } from '@/components/site/standalone-page'
import { inHours } from '@/lib/base/clock'
import { allowed } from '@/lib/core/access/access'
import { listNames } from '@/lib/features/joining/queries'
import { ownPhone } from '@/lib/features/joining/this-browser'
import { signedInViewer } from '@/lib/web/current'
import { destinationIn } from '@/lib/web/destination'
import type { QueryProps, TokenProps } from '@/lib/web/pages'
import { openedPage } from '@/lib/web/rate-guards'

const linkAt = cache((token: string) => openedPage(token, 'join'))

export async function generateMetadata({ params }: TokenProps): Promise<Metadata> {
  const link = await linkAt((await params).token)
  return link
    ? { openGraph: { title: `Join ${link.group.name}`, description: 'Tap your name. No password.' } }
    : {}
}

export default async function HelloPage({
  params,
  searchParams,
}: TokenProps & QueryProps): Promise<ReactNode> {
  const [{ token }, query] = await Promise.all([params, searchParams])
  const link = await linkAt(token)
  if (!link)
    return (
      <StandalonePage
        title="This link no longer works"
        lead="Look for a newer one in your group text, or ask your organizer for your own."
      />
    )
  const { group } = link
  const [viewer, to] = await Promise.all([signedInViewer(group.id), destinationIn(group.id, query.to)])
  if (!viewer) return <PickYourName link={link} names={await listNames(link)} values={{ token, to }} />
  const [phone, access] = [await ownPhone(group.id), allowed(viewer, 'choose-own-reminders')]
  // The welcome offers to give the name back, so it is only for the moments after she has picked it.
  const hasJustCome = phone?.via === 'group' && phone.usedAt !== null && phone.usedAt > inHours(-1)
  return access && hasJustCome ? (
    <Welcome viewer={viewer} access={access} token={token} to={to} />
  ) : (
    redirect(to)
  )
}

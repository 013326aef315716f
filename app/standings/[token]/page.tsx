import type { Metadata } from 'next'
import { cache, type ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { PublicStandingsView } from '@/components/standings/public-standings'
import { findPublicStandings } from '@/lib/features/story/public'
import type { TokenProps } from '@/lib/web/pages'
import { publicPath } from '@/lib/web/paths'
import { linkPage } from '@/lib/web/rate-guards'
import { sharedAddress } from '@/lib/web/shared-address'

const standingsAt = cache((token: string) => linkPage(token, findPublicStandings))

export async function generateMetadata({ params }: TokenProps): Promise<Metadata> {
  const { token } = await params
  const standings = await standingsAt(token)
  if (!standings) return {}
  const url = `${(await sharedAddress()).origin}${publicPath(token)}/picture`
  return {
    openGraph: { title: `${standings.group}: the standings`, images: [{ url, width: 1200, height: 630 }] },
    twitter: { card: 'summary_large_image' },
  }
}

export default async function PublicStandingsPage({ params }: TokenProps): Promise<ReactNode> {
  const standings = await standingsAt((await params).token)
  if (!standings)
    return (
      <StandalonePage title="This link is switched off" lead="Ask someone in the group for the new one." />
    )
  return <PublicStandingsView {...standings} />
}

import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'
import { LateTaps } from '@/components/live/late-taps'
import { StayCurrent } from '@/components/live/stay-current'
import { CheckPush } from '@/components/notices/subscription'
import { DemoBanner } from '@/components/site/demo-banner'
import { DoubleTapGuard } from '@/components/site/double-tap-guard'
import { HomeLink } from '@/components/site/home-link'
import { Styles } from './styles'

// Every page is made for its viewer, and the build has no database to make one from.
export const dynamic = 'force-dynamic'

export const metadata: Metadata = {
  description: 'Your Bunco group’s nights, scorecards, prizes and standings.',
  robots: { index: false },
  formatDetection: { telephone: false, address: false, email: false },
}

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#fffdf9' },
    { media: '(prefers-color-scheme: dark)', color: '#2b1e2e' },
  ],
}

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body className="flex min-h-dvh flex-col">
        <Styles />
        <DemoBanner />
        <LateTaps />
        <DoubleTapGuard />
        <StayCurrent />
        <CheckPush />
        <HomeLink />
        {children}
      </body>
    </html>
  )
}

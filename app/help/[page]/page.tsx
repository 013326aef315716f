import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { HelpFrame } from '@/components/help/help-frame'
import { Page } from '@/components/ui/page'
import { HELP_PAGES, isHelpPage } from '@/lib/features/help/pages'
import { readHelpPage } from '@/lib/features/help/queries'

export default async function HelpPage({
  params,
}: {
  params: Promise<{ page: string }>
}): Promise<ReactNode> {
  const { page } = await params
  if (!isHelpPage(page)) notFound()
  return (
    <HelpFrame>
      <Page title={HELP_PAGES[page].title} back={{ href: '/help', label: 'Help' }} banner={<></>}>
        <article className="manual" dangerouslySetInnerHTML={{ __html: await readHelpPage(page) }} />
      </Page>
    </HelpFrame>
  )
}

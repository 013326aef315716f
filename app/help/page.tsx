import type { ReactNode } from 'react'
import { HelpFrame } from '@/components/help/help-frame'
import { Card } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { LinkRow, Rows } from '@/components/ui/rows'
import { HELP_PAGES } from '@/lib/features/help/pages'

export default function HelpContentsPage(): ReactNode {
  const pages = Object.entries(HELP_PAGES)
  return (
    <HelpFrame>
      <Page title="Help">
        {[...new Set(pages.map(([, { isFor }]) => isFor))].map((readers) => (
          <Card key={readers} title={`For ${readers.toLowerCase()}`}>
            <Rows>
              {pages.map(
                ([page, { title, isFor }]) =>
                  isFor === readers && <LinkRow key={page} href={`/help/${page}`} title={title} />,
              )}
            </Rows>
          </Card>
        ))}
      </Page>
    </HelpFrame>
  )
}

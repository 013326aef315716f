// Next sends this along with every page, in case. As a client component it is one reference and not its markup.
'use client'

import type { ReactNode } from 'react'
import { NotHere } from '@/components/site/not-here'
import { Card } from '@/components/ui/card'
import { Page } from '@/components/ui/page'

export default function NotFound(): ReactNode {
  return (
    <Page title="That page isn’t here">
      <Card>
        <NotHere />
      </Card>
    </Page>
  )
}

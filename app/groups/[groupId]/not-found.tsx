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

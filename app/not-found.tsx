// Next sends this along with every page, in case. As a client component it is one reference and not its markup.
'use client'

import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { NotHere } from '@/components/site/not-here'

export default function NotFound(): ReactNode {
  return (
    <StandalonePage title="That page isn’t here">
      <NotHere />
    </StandalonePage>
  )
}

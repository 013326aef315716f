// Next sends this along with every page, in case. As a client component it is one reference and not its markup.
'use client'

import type { ReactNode } from 'react'
import { NotHere } from '@/components/site/not-here'
import { StandalonePage } from '@/components/site/standalone-page'

export default function NotFound(): ReactNode {
  return (
    <StandalonePage title="That page isn’t here">
      <NotHere />
    </StandalonePage>
  )
}

// Next sends this along with every page, in case. As a client component it is one reference and not its markup.
'use client'

import type { ReactNode } from 'react'
import { Invitation } from '@/components/site/invitation'
import { NotHere } from '@/components/site/not-here'

export default function NotFound(): ReactNode {
  return (
    <Invitation title="That page isn’t here">
      <NotHere />
    </Invitation>
  )
}

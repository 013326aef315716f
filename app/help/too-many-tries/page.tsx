import type { ReactNode } from 'react'
import { Invitation } from '@/components/site/invitation'

export default function TooManyTriesPage(): ReactNode {
  return (
    <Invitation
      title="Let’s take a breather"
      lead="Many links that don’t work have been opened from here. Wait a quarter of an hour, then tap yours again."
    />
  )
}

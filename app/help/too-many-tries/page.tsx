import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'

export default function TooManyTriesPage(): ReactNode {
  return (
    <StandalonePage
      title="Let’s take a breather"
      lead="Many links that don’t work have been opened from here. Wait a quarter of an hour, then tap yours again."
    />
  )
}

import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { ButtonLink } from '@/components/ui/button'

export default function SuspendedPage(): ReactNode {
  return (
    <StandalonePage
      title="This group has been suspended"
      lead="Nothing has been deleted. Its organizer can ask whoever runs this site to let it back in."
    >
      <ButtonLink look="secondary" href="/privacy">
        Who runs this site
      </ButtonLink>
      <ButtonLink look="quiet" href="/groups">
        Your groups
      </ButtonLink>
    </StandalonePage>
  )
}

import type { ReactNode } from 'react'
import { StandalonePage } from '@/components/site/standalone-page'
import { ActionButton } from '@/components/ui/submit'
import { stopMail } from '@/lib/features/delivery/actions'
import type { TokenProps } from '@/lib/web/pages'
import { openedPage } from '@/lib/web/rate-guards'

export default async function StopMailPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  if (!(await openedPage(token, 'stop-mail')))
    return (
      <StandalonePage
        title="This link no longer works"
        lead="Try the one in a newer mail, or turn mail off under More, on the site."
      />
    )
  return (
    <StandalonePage title="No more mail?" lead="You stay in the group, and your link keeps working.">
      <ActionButton action={stopMail} values={{ token }} look="primary">
        Stop mailing me
      </ActionButton>
    </StandalonePage>
  )
}

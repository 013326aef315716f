import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { Invitation } from '@/components/site/invitation'
import { ActionButton } from '@/components/ui/submit'
import type { TokenProps } from '@/lib/auth/pages'
import { linkPage } from '@/lib/limits/guards'
import { stopMail } from '@/lib/mail/actions'
import { stopMailPlayer } from '@/lib/mail/mutations'

export default async function StopMailPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params
  if (!(await linkPage(token, stopMailPlayer))) notFound()
  return (
    <Invitation title="No more mail?" lead="You stay in the group, and your link keeps working.">
      <ActionButton action={stopMail} values={{ token }} look="primary">
        Stop mailing me
      </ActionButton>
    </Invitation>
  )
}

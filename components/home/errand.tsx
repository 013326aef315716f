import type { ReactNode } from 'react'
import { errandFields, ErrandMessage } from '@/components/messages/errand-message'
import { Card } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import type { Access } from '@/lib/core/access/access'
import { sayItIsSent } from '@/lib/features/notices/actions'
import { findErrandText } from '@/lib/features/notices/errands'
import type { Errand as Due } from '@/lib/features/notices/kind'
import { sharedAddress } from '@/lib/web/shared-address'

/** The one message that is due, for those whom the site cannot reach. */
export async function Errand({
  access,
  errand,
}: {
  access: Access<'see-group'>
  errand: Due
}): Promise<ReactNode> {
  const text = await findErrandText(access, errand, (await sharedAddress()).origin)
  if (!text?.errand) return null
  return (
    <Card title={text.title}>
      <ErrandMessage
        errand={text.errand}
        to={['invitation', 'nudge', 'recap'].includes(errand.about) ? undefined : text.to}
        message={text.message}
        outsiders={text.outsiders}
      />
      <ActionButton action={sayItIsSent} values={errandFields(text.errand)} look="quiet">
        They know already
      </ActionButton>
    </Card>
  )
}

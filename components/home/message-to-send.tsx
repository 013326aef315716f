import type { ReactNode } from 'react'
import { manualMessageFields, ManualMessageForm } from '@/components/messages/manual-message-form'
import { Card } from '@/components/ui/card'
import { ActionButton } from '@/components/ui/submit'
import type { Access } from '@/lib/core/access/access'
import { sayItIsSent } from '@/lib/features/notices/actions'
import type { ManualMessage as Due } from '@/lib/features/notices/kind'
import { findManualMessageText } from '@/lib/features/notices/manual-messages'
import { sharedAddress } from '@/lib/web/shared-address'

/** The one message that is due, for those whom the site cannot reach. */
export async function MessageToSend({
  access,
  manualMessage,
}: {
  access: Access<'see-group'>
  manualMessage: Due
}): Promise<ReactNode> {
  const text = await findManualMessageText(access, manualMessage, (await sharedAddress()).origin)
  if (!text?.manualMessage) return null
  return (
    <Card title={text.title}>
      <ManualMessageForm
        manualMessage={text.manualMessage}
        to={['invitation', 'nudge', 'recap'].includes(manualMessage.about) ? undefined : text.to}
        message={text.message}
        outsiders={text.outsiders}
      />
      <ActionButton action={sayItIsSent} values={manualMessageFields(text.manualMessage)} look="quiet">
        They know already
      </ActionButton>
    </Card>
  )
}

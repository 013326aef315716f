import type { ComponentProps, ReactNode } from 'react'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import { ActionButton } from '@/components/ui/submit'
import { listed } from '@/lib/base/text/words'
import type { Access } from '@/lib/core/access/access'
import { sayItIsSent } from '@/lib/features/notices/actions'
import type { ManualMessage } from '@/lib/features/notices/kind'
import { findManualMessageText } from '@/lib/features/notices/manual-messages'
import { nightFields } from '@/lib/web/hidden-fields'
import { sharedAddress } from '@/lib/web/shared-address'
import { NoteSent } from './note-sent'
import { ReadyMessage } from './ready-message'

function manualMessageFields({ about, night, nights = [night] }: ManualMessage): Record<string, string> {
  const revisions = nights.map(({ id, revision }) => [`revisions.${id}`, `${revision}`])
  return { ...nightFields(night), about, ...Object.fromEntries(revisions) }
}

/** A message that, once sent from any page, is no longer asked of anyone. */
export function ManualMessageForm({
  manualMessage,
  outsiders = [],
  ...ready
}: ComponentProps<typeof ReadyMessage> & { manualMessage: ManualMessage; outsiders?: string[] }): ReactNode {
  return (
    <>
      <NoteSent values={manualMessageFields(manualMessage)}>
        <ReadyMessage {...ready} />
      </NoteSent>
      {outsiders.length > 0 && (
        <Notice tone="warning">Send it to {listed(outsiders)} too, who may not be in your group text.</Notice>
      )}
    </>
  )
}

/** The one message that is due, for those whom the site cannot reach. */
export async function MessageToSend({
  access,
  manualMessage,
}: {
  access: Access<'see-group'>
  manualMessage: ManualMessage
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

import type { ComponentProps, ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import { listed } from '@/lib/base/text/words'
import type { ManualMessage } from '@/lib/features/notices/kind'
import { nightFields } from '@/lib/web/hidden-fields'
import { NoteSent } from './note-sent'
import { ReadyMessage } from './ready-message'

export function manualMessageFields({
  about,
  night,
  nights = [night],
}: ManualMessage): Record<string, string> {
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

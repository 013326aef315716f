import type { ReactNode } from 'react'
import { CopyButton, MailButton, ShareButton, TextButton } from '@/components/ui/share'
import { sharedAddress } from '@/lib/site/shared-address'
import type { Contact } from '@/lib/text/contact'
import { listed } from '@/lib/text/words'
import { ReachNotice } from './reach-notice'

type Props = { message: string; to?: (Pick<Contact, 'name'> & Partial<Contact>)[] }

/** A message that is written already, and goes from her own phone. */
export async function ReadyMessage({ message, to = [] }: Props): Promise<ReactNode> {
  const { origin, reach } = await sharedAddress()
  return (
    <div className="flex flex-col gap-3">
      <blockquote className="rounded-3xl rounded-bl-md bg-mint px-4 py-3 whitespace-pre-line">
        {message}
      </blockquote>
      {to.length > 0 && <p className="text-soft">For {listed(to.map(({ name }) => name))}.</p>}
      <div className="flex flex-wrap gap-1.5 *:px-3">
        <TextButton
          phones={to.map(({ phone }) => phone ?? null)}
          message={message}
          label="Text this message"
        />
        <ShareButton message={message} />
        <MailButton
          emails={to.map(({ email }) => email ?? null)}
          subject="Bunco"
          message={message}
          label="E-mail this message"
        />
        <CopyButton text={message} label="Copy this message" />
      </div>
      {message.includes(origin) && <ReachNotice reach={reach} />}
    </div>
  )
}

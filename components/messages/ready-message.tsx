import type { ReactNode } from 'react'
import { ContactLinks } from '@/components/roster/contact-links'
import { ReachNotice } from '@/components/site/reach-notice'
import { Notice } from '@/components/ui/notice'
import type { Contact } from '@/lib/base/text/contact'
import { listed } from '@/lib/base/text/words'
import { sharedAddress } from '@/lib/web/shared-address'
import { EditableMessage } from './editable-message'

type Props = { message: string; to?: (Pick<Contact, 'name'> & Partial<Contact>)[] }

const NAMES_SHOWN = 5

function describeRecipients(names: string[]): string {
  return listed(
    names.length > NAMES_SHOWN
      ? [...names.slice(0, NAMES_SHOWN - 1), `${names.length - NAMES_SHOWN + 1} others`]
      : names,
  )
}

function describeUnnumbered(to: NonNullable<Props['to']>): string {
  const names = to.filter(({ phone }) => !phone).map(({ name }) => name)
  if (names.length === 0) return ''
  if (names.length < to.length) return `Add ${describeRecipients(names)} to the text from your contacts.`
  return `Pick ${names.length === 1 ? 'her' : 'them'} from your contacts.`
}

/** Our own links are long and mean nothing to her, so the preview cuts them short. */
function preview(message: string, origin: string): string {
  return message.replace(/\S+/g, (word) =>
    word.startsWith(`${origin}/`) ? `${new URL(origin).host}/…` : word,
  )
}

/** A message that is written already, and goes from her own phone. */
export async function ReadyMessage({ message, to: everyone = [] }: Props): Promise<ReactNode> {
  const { origin, reach } = await sharedAddress()
  const to = everyone.filter(({ byPhone }) => !byPhone)
  return (
    <div className="flex flex-col gap-3">
      {everyone.map(
        ({ name, phone = null, byPhone }) =>
          byPhone && (
            <Notice key={name} tone="warning">
              <p>Phone {name}, who can’t get texts.</p>
              <ContactLinks phone={phone} />
            </Notice>
          ),
      )}
      <EditableMessage
        message={message}
        preview={preview(message, origin)}
        phones={to.map(({ phone }) => phone ?? null)}
        emails={to.map(({ email }) => email ?? null)}
      >
        {to.length > 0 && (
          <p className="text-soft">
            For {describeRecipients(to.map(({ name }) => name))}. {describeUnnumbered(to)}
          </p>
        )}
      </EditableMessage>
      {message.includes(origin) && <ReachNotice reach={reach} />}
    </div>
  )
}

import type { Contact } from '@/lib/base/text/contact'
import { type Change, privateTo } from '@/lib/core/history/record-history'

export function contactChanges(
  { id, name, email, phone }: Contact & { id: string },
  after: Omit<Contact, 'name'>,
): Change[] {
  return [
    {
      subject: `${name}’s e-mail`,
      before: email ?? undefined,
      after: after.email ?? undefined,
      ...privateTo(id),
    },
    {
      subject: `${name}’s phone`,
      before: phone ?? undefined,
      after: after.phone ?? undefined,
      ...privateTo(id),
    },
  ]
}

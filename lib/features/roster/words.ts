import type { Contact } from '@/lib/base/text/contact'
import { type Change, privateTo } from '@/lib/core/history/record-history'

export function contactChanges(player: Contact & { id: string }, after: Omit<Contact, 'name'>): Change[] {
  const changeTo = (field: 'email' | 'phone', called: string): Change => ({
    subject: `${player.name}’s ${called}`,
    before: player[field] ?? undefined,
    after: after[field] ?? undefined,
    ...privateTo(player.id),
  })
  return [changeTo('email', 'e-mail'), changeTo('phone', 'phone')]
}

import { inHours } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import type { Account } from '@/lib/base/generated/client'
import { signLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { post } from '@/lib/core/outbox/outbox'

/** It names the address, so that one mailed to an earlier address confirms nothing. */
export function confirmationToken({ id, email }: Account): string {
  return signLink('confirm', { token: email }, id)
}

export function accountToConfirm(token: string): Promise<Account | null> {
  return openLink(token, 'confirm-address')
}

export function postConfirmation(client: Transaction, accountId: string): Promise<void> {
  return post(client, [{ kind: 'confirm-address', accountId }], { groupId: null, expiresAt: inHours(24) })
}

/** What was waiting for a person may now go by itself. */
export function confirmAccount(accountId: string): Promise<void> {
  return db().$transaction(async (tx) => {
    await tx.account.updateMany({ where: { id: accountId }, data: { confirmed: true } })
    await tx.notice.updateMany({
      where: { group: { organizers: { some: { accountId } } }, doneAt: null, way: 'person' },
      data: { way: null },
    })
  })
}

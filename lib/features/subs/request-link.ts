import type { Transaction } from '@/lib/base/db/client'
import type { Proof } from '@/lib/core/access/access'
import { linkFor, slotOn } from '@/lib/core/links/make-link'

/** Her own copy of a request's link, for passing on. It gives no more than the link that she came by. */
export async function requestToken(
  client: Transaction,
  access: Proof,
  request: { id: string; nightId: string },
): Promise<string> {
  const { groupId, linkId: parentId, via } = access
  const kind = via === 'own-invitation' || via === 'open-sub-request' ? 'open-sub-request' : 'sub-request'
  const slot = slotOn(access, request.id)
  return (await linkFor(client, kind, { groupId, parentId, nightId: request.nightId, slot })).token
}

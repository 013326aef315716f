import { cookies } from 'next/headers'
import { verified } from '@/lib/base/secrets/tokens'
import { attendeeOf, membersAt } from '@/lib/core/records/night'
import { isOver } from '@/lib/core/records/night-summary'
import { holderOf, type NamedHolder } from '@/lib/features/joining/arriving'
import type { Invitation } from './queries'

/** Earlier releases kept a picked name in a cookie of its own. */
async function pickedEarlier(groupId: string): Promise<string | null> {
  return verified('picked-name', (await cookies()).get(`picked-name-${groupId}`)?.value ?? '')
}

/** Who this browser is, or else the member that she has just picked. `picked` may be "nobody". */
export async function guestOf({ link, night }: Invitation, picked?: string): Promise<NamedHolder | null> {
  const holder = await holderOf(link)
  if (holder) return holder
  const playerId = picked ?? (await pickedEarlier(link.group.id))
  const player = membersAt(night).find(({ id }) => id === playerId)
  return player ? { player, isKnown: false } : null
}

export function maySeeAddress({ link, night }: Invitation, guest: NamedHolder | null): boolean {
  if (!guest?.isKnown || night.status === 'cancelled' || isOver(night, link.group)) return false
  return attendeeOf(night, guest.player.id) !== undefined
}

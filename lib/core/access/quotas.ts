import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { LIMITS } from '@/lib/base/settings/limits'
import type { GroupRecord } from '@/lib/core/records/group'

// A site that is only for its owner's friends has no quotas.

export async function requireRoomForGroup(client: Transaction, accountId: string): Promise<void> {
  if (
    runtime().settings.openSignup &&
    (await client.organizer.count({ where: { accountId } })) >= LIMITS.groupsOfAccount
  )
    throw new Refusal(
      'over-limit',
      `An account here can have ${LIMITS.groupsOfAccount} groups. Delete one, or hand it over, first.`,
    )
}

export function requireRoomInGroup({ storedKb }: GroupRecord): void {
  if (runtime().settings.openSignup && storedKb > LIMITS.groupMb * 1024)
    throw new Refusal(
      'over-limit',
      `This group has used the ${LIMITS.groupMb} MB that each has here, so nothing more can be saved. Its organizer can still take it all out, under More.`,
    )
}

import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { GROUP_IS_FULL, LIMITS } from '@/lib/base/settings/limits'
import type { Contact } from '@/lib/base/text/contact'
import { type Author, recordHistory } from '@/lib/core/history/record-history'
import { type DuplicatesAnswer, withoutDuplicates } from './duplicates'
import { onRoster } from './queries'

/** Puts people on the roster. The caller holds the group's lock. */
export async function enrol(
  tx: Transaction,
  { groupId, actor, linkId }: Author,
  people: Recruit[],
  role: RosterRole,
  duplicates: DuplicatesAnswer,
  { doubtsFirstNames = false } = {},
): Promise<Player[]> {
  const tooMany = new Refusal('full', GROUP_IS_FULL, 'people')
  if (people.length > LIMITS.playersInGroup) throw tooMany
  const roster = await tx.player.findMany({ where: onRoster(groupId) })
  const newcomers = withoutDuplicates(people, roster, duplicates, { doubtsFirstNames })
  if (roster.length + newcomers.length > LIMITS.playersInGroup) throw tooMany

  const added = await tx.player.createManyAndReturn({
    data: newcomers.map((person) => ({ role, ...person, groupId })),
  })
  // An invitation may already be due to a new member, so the reminders look at every night again.
  if (role === 'member') await tx.chase.deleteMany({ where: { night: { groupId } } })
  await recordHistory(
    tx,
    { groupId, actor, linkId },
    ...added.map((player) => ({
      subject: player.name,
      aboutId: player.id,
      after: `added as a ${player.retiredAt ? 'former ' : ''}${player.role}`,
    })),
  )
  return added
}

export const ROSTER_ROLES = ['member', 'sub'] as const

export type RosterRole = (typeof ROSTER_ROLES)[number]

/** `role` is there when the list itself says that she is a sub, and `retiredAt` when it says that she has left. */
export type Recruit = Contact & {
  role?: 'sub'
  address?: string
  birthday?: string
  byPhone?: boolean
  retiredAt?: Date | null
}

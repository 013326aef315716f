import { db } from '@/lib/db/client'
import { GROUP_FIELDS, toGroupRecord, type GroupRecord } from '@/lib/groups/record'
import type { Person } from '@/lib/text/names'
import type { Grants } from './grants'

/** Who is asking, as far as one group is concerned. */
export type Viewer = {
  group: GroupRecord
  /** Her account, if it organizes this group. */
  organizer: Person | null
  player: (Person & { role: 'member' | 'sub' | 'guest' }) | null
  /** The form being sent, if any, which is carried out only once. */
  submission: string | null
}

const PLAYER = { where: { retiredAt: null }, select: { id: true, name: true, role: true } } as const

/** Null both for a stranger and for a group that does not exist. */
export async function findViewer({ account, links }: Grants, groupId: string): Promise<Viewer | null> {
  const link = links.find((grant) => grant.groupId === groupId)
  const group = { select: GROUP_FIELDS }
  const [organizer, linked] = await Promise.all([
    account &&
      db().organizer.findFirst({
        where: { groupId, account },
        select: { group, account: { select: { id: true, name: true } }, player: PLAYER },
      }),
    link &&
      db().player.findFirst({
        where: { ...PLAYER.where, groupId, linkToken: link.token },
        select: { ...PLAYER.select, group },
      }),
  ])
  const found = organizer ?? linked
  if (!found) return null
  return {
    group: toGroupRecord(found.group),
    organizer: organizer?.account ?? null,
    player: linked ? { id: linked.id, name: linked.name, role: linked.role } : (organizer?.player ?? null),
    submission: null,
  }
}

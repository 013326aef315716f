import { db } from '@/lib/base/db/client'
import { isRefusal } from '@/lib/base/errors/refusal'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { accountWith } from '@/lib/core/access/accounts'
import { findViewer } from '@/lib/core/access/find-viewer'
import type { Grants } from '@/lib/core/access/grants'
import { unexpired } from '@/lib/core/links/open-link'

/** A suspended group stays listed, so that its page can say why it is shut. */
function isShut(error: unknown): true {
  if (isRefusal(error)) return true
  throw error
}

/** The groups that a device can enter. */
export async function groupsFor(grants: Grants): Promise<Person[]> {
  const { account, links, passes } = grants
  const hers = account && { some: { account: accountWith(account) } }
  const [organized, held] = await Promise.all([
    hers
      ? db().group.findMany({ where: { OR: [{ organizers: hers }, { links: hers }] }, select: PERSON_FIELDS })
      : [],
    db().group.findMany({
      where: { id: { in: [...links, ...passes].map(({ groupId }) => groupId) } },
      select: PERSON_FIELDS,
    }),
  ])
  const groups = [...organized]
  for (const group of held)
    if (!organized.some(({ id }) => id === group.id) && (await findViewer(grants, group.id).catch(isShut)))
      groups.push(group)
  return groups.sort(byName)
}

export type Organizers = {
  organizers: { id: string; name: string; email: string; playerId: string | null }[]
  invitations: { id: string; name: string; token: string }[]
}

export async function listOrganizers({ groupId }: Access<'manage-group'>): Promise<Organizers> {
  const [organizers, invitations] = await Promise.all([
    db().organizer.findMany({
      where: { groupId },
      select: { playerId: true, account: { select: { id: true, name: true, email: true } } },
    }),
    db().link.findMany({
      where: { groupId, kind: 'organizer', ...unexpired() },
      select: { id: true, name: true, token: true },
    }),
  ])
  return {
    organizers: organizers.map(({ account, playerId }) => ({ ...account, playerId })).sort(byName),
    invitations: invitations.sort(byName),
  }
}

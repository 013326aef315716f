import type { Grants } from '@/lib/auth/grants'
import { db } from '@/lib/db/client'
import { byName, type Person } from '@/lib/text/names'

/** The groups that a device can enter. */
export async function groupsFor({ account, links }: Grants): Promise<Person[]> {
  const groups = await db().group.findMany({
    where: {
      OR: [
        ...(account ? [{ organizers: { some: { account } } }] : []),
        ...links.map(({ groupId, token }) => ({
          id: groupId,
          players: { some: { linkToken: token, retiredAt: null } },
        })),
      ],
    },
    select: { id: true, name: true },
  })
  return groups.sort(byName)
}

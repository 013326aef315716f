import type { Grants } from '@/lib/auth/grants'
import { checkPass } from '@/lib/auth/passes'
import { db } from '@/lib/db/client'
import { byName, type Person } from '@/lib/text/names'

/** The groups that a device can enter. */
export async function groupsFor({ account, links, passes }: Grants): Promise<Person[]> {
  const held = await Promise.all(passes.map(checkPass))
  const groups = await db().group.findMany({
    where: {
      OR: [
        { id: { in: held.flatMap((pass) => pass?.group.id ?? []) } },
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

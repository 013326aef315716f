import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { Link, Prisma } from '@/lib/base/generated/client'
import { announceAccessChange } from './access-news'

type Which = Prisma.LinkWhereInput & { groupId: string }

/** Nobody new gets in by these, and whoever is in stays in. */
export async function closeLinks(tx: Transaction, where: Which): Promise<void> {
  await tx.link.updateMany({ where: { ...where, closedAt: null }, data: { closedAt: now() } })
}

/** Ends these and, by the database's cascade, all that was made through them. */
export async function revokeLinks(tx: Transaction, where: Which): Promise<void> {
  const { count } = await tx.link.deleteMany({ where })
  if (count > 0) await announceAccessChange(tx, where.groupId)
}

/** These, and all that revoking them would end. */
export async function readChain(client: Transaction, where: Which): Promise<Link[]> {
  const chain = new Map<string, Link>()
  for (let found = await client.link.findMany({ where }); found.length > 0;) {
    for (const link of found) chain.set(link.id, link)
    const parentId = { in: found.map(({ id }) => id) }
    found = await client.link.findMany({ where: { groupId: where.groupId, parentId } })
  }
  return [...chain.values()]
}

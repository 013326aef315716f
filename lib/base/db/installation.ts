import { randomBytes } from 'node:crypto'
import type { Installation, Prisma } from '@/lib/base/generated/client'
import { db, type Transaction } from './client'

/** What is true of this one database, and is in no backup. Made by whichever instance first needs it. */
export async function installation(client: Transaction = db()): Promise<Installation> {
  const stored = await client.installation.findFirst()
  if (stored) return stored
  await client.installation.createMany({
    data: { mark: randomBytes(4).toString('hex') },
    skipDuplicates: true,
  })
  return client.installation.findFirstOrThrow()
}

export async function updateInstallation(data: Prisma.InstallationUpdateInput): Promise<void> {
  await db().installation.update({ where: { id: (await installation()).id }, data })
}

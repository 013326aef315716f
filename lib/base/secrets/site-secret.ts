import { randomBytes } from 'node:crypto'
import { db } from '@/lib/base/db/client'
import { installation } from '@/lib/base/db/installation'
import type { PrismaClient } from '@/lib/base/generated/client'
import { runtime, setRuntime } from '@/lib/base/runtime/runtime'
import { secretInFolder } from '@/lib/base/settings/data-folder'
import type { Settings } from '@/lib/base/settings/settings'
import { digestOf } from './digest'

/**
 * The database's secret is the one that counts, so that a restored site opens the links and cookies of the lost one
 * whatever its own settings say. `AUTH_SECRET` replaces it when that is first set, and whenever it is changed.
 */
export function settleSecret(
  prisma: PrismaClient,
  { authSecret, dataDir }: Pick<Settings, 'authSecret' | 'dataDir'>,
): Promise<string> {
  return prisma.$transaction(async (tx) => {
    const { authSecretDigest } = await installation(tx)
    const secret = authSecret ?? secretInFolder(dataDir) ?? randomBytes(32).toString('hex')
    await tx.siteSecret.createMany({ data: { secret }, skipDuplicates: true })
    if (authSecret && digestOf(authSecret) !== authSecretDigest) {
      await tx.siteSecret.updateMany({ data: { secret } })
      await tx.installation.updateMany({ data: { authSecretDigest: digestOf(authSecret) } })
    }
    return (await tx.siteSecret.findFirstOrThrow()).secret
  })
}

/** A restore changes it, here or on another instance. */
export async function refreshSecret(): Promise<void> {
  const stored = await db().siteSecret.findFirst()
  if (stored && stored.secret !== runtime().secret) setRuntime({ ...runtime(), secret: stored.secret })
}

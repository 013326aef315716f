import { type Destination, listCopies, pruneCopies, readBack, uploadCopy } from '@/lib/base/backup/bucket'
import { inHours, now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { installation, updateInstallation } from '@/lib/base/db/installation'
import { reasonFor } from '@/lib/base/errors/fatal'
import { runtime } from '@/lib/base/runtime/runtime'
import { digestOf } from '@/lib/base/secrets/digest'
import { siteHasAccounts } from '@/lib/core/access/accounts'
import { findPlan, type Plan } from './plan'

const READ_BACK_EVERY_HOURS = 24

/** A copy that nothing has replaced can still rot, or be changed by someone else. */
async function isStillWhole(
  destination: Destination,
  name: string,
  readBackAt: Date | null,
): Promise<boolean> {
  if (readBackAt && readBackAt > inHours(-READ_BACK_EVERY_HOURS)) return true
  try {
    await readBack(destination, name)
  } catch {
    return false
  }
  await updateInstallation({ readBackAt: now() })
  return true
}

/** Leaves the bucket with a copy of the data as it is now, which has been read back whole. */
export async function copyToBucket(plan: Plan): Promise<void> {
  const { mark, uploadedDigest, readBackAt } = await installation()
  const destination = { ...plan, mark, dataDir: runtime().settings.dataDir }
  // Listing comes first, so that nothing is ever sent to an address that is not a bucket.
  const latest = (await listCopies(plan.bucket)).find((copy) => copy.mark === mark)
  const { stream, fingerprint } = await runtime().backups.read()
  const digest = digestOf(fingerprint, plan.bucket.address, plan.key)
  if (latest && digest === uploadedDigest && (await isStillWhole(destination, latest.name, readBackAt))) {
    await stream.cancel()
  } else {
    await uploadCopy(destination, stream)
    await updateInstallation({ uploadedDigest: digest, uploadedAt: now(), readBackAt: now() })
  }
  await pruneCopies(destination)
  await updateInstallation({ bucketTriedAt: now(), bucketFailure: null })
}

/** As `copyToBucket`, and a failure is kept for the operator to see. */
export async function copyOrNoteFailure(plan: Plan): Promise<void> {
  try {
    await copyToBucket(plan)
  } catch (error) {
    await updateInstallation({ bucketFailure: reasonFor(error) })
    throw error
  }
}

/** At most once an hour, however often the site is restarted and however many instances it has. */
export async function copyToBucketIfDue(): Promise<void> {
  const plan = (await siteHasAccounts()) && (await findPlan())
  if (!plan) return
  // The condition is the lock: of two instances, one changes the row.
  const { count } = await db().installation.updateMany({
    where: { OR: [{ bucketTriedAt: null }, { bucketTriedAt: { lte: inHours(-1) } }] },
    data: { bucketTriedAt: now() },
  })
  if (count > 0) await copyOrNoteFailure(plan)
}

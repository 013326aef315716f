import { newBackupKey } from '@/lib/base/backup/encryption'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { digestOf } from '@/lib/base/secrets/digest'
import type { Bucket } from '@/lib/base/settings/bucket'

/** Where backups are copied to, and the key that opens them: all that is on the recovery sheet. */
export type Plan = { bucket: Bucket; key: string }

/** A key outlasts a change of bucket, so that older copies still open. */
export async function keyInUseOrNew(): Promise<string> {
  return runtime().settings.backupKey ?? (await db().backupPlan.findFirst())?.key ?? newBackupKey()
}

export async function findPlan(): Promise<Plan | undefined> {
  const { settings } = runtime()
  const stored = await db().backupPlan.findFirst()
  const bucket = settings.bucket ?? (stored?.bucket as Bucket | null)
  if (!bucket) return undefined
  if (stored) return { bucket, key: settings.backupKey ?? stored.key }
  // The bucket is in the settings, and its key is made by whichever instance first needs it.
  await db().backupPlan.createMany({ data: { key: await keyInUseOrNew() }, skipDuplicates: true })
  return findPlan()
}

export async function savePlan(plan: Plan): Promise<void> {
  await db().backupPlan.upsert({ where: { id: 1 }, create: plan, update: plan })
}

/** Changes whenever a sheet that was printed would no longer work. */
function sheetDigest({ bucket, key }: Plan): string {
  return digestOf(bucket.address, bucket.accessKeyId, bucket.secretAccessKey, bucket.region, key)
}

export async function isSheetPrinted(plan: Plan): Promise<boolean> {
  return (await db().backupPlan.count({ where: { printedSheet: sheetDigest(plan) } })) > 0
}

export async function recordSheetPrinted(plan: Plan): Promise<void> {
  await db().backupPlan.updateMany({ data: { printedSheet: sheetDigest(plan) } })
}

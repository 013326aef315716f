import { ownBackups } from '@/lib/base/backup/folder'
import { installation } from '@/lib/base/db/installation'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Operator } from '@/lib/core/access/access'
import { findPlan, isSheetPrinted, type Plan } from './plan'

export type BucketStatus = Plan & { uploadedAt: Date | null; readBackAt: Date | null; isPrinted: boolean }

export async function findBucketStatus(_operator: Operator): Promise<BucketStatus | undefined> {
  const plan = await findPlan()
  if (!plan) return undefined
  const { uploadedAt, readBackAt } = await installation()
  return { ...plan, uploadedAt, readBackAt, isPrinted: await isSheetPrinted(plan) }
}

export async function latestOwnBackupAt(_operator: Operator): Promise<Date | undefined> {
  return (await ownBackups(runtime().settings.dataDir))[0]?.writtenAt
}

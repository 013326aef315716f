import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Ask } from '@/lib/base/forms/question'
import { runtime } from '@/lib/base/runtime/runtime'
import type { Bucket } from '@/lib/base/settings/bucket'
import type { Operator } from '@/lib/core/access/access'
import { copyOrNoteFailure, copyToBucket } from './copying'
import { findPlan, keyInUseOrNew, type Plan, recordSheetPrinted, savePlan } from './plan'

function requireNoSetting(): void {
  if (runtime().demo)
    throw new Refusal('no-bucket', 'The sample group is thrown away, so it needs no bucket.')
  if (runtime().settings.bucket)
    throw new Refusal('no-bucket', 'The bucket is in the site’s settings at your host. Change it there.')
}

async function requirePlan(): Promise<Plan> {
  const plan = await findPlan()
  if (!plan) throw new Refusal('no-bucket', 'The site has no bucket.')
  return plan
}

/** Kept only once a backup has gone there and come back whole. */
export async function setBucket(_operator: Operator, bucket: Bucket): Promise<void> {
  requireNoSetting()
  const plan = { bucket, key: await keyInUseOrNew() }
  await copyToBucket(plan)
  await savePlan(plan)
}

export async function forgetBucket(_operator: Operator, ask: Ask): Promise<void> {
  requireNoSetting()
  ask({
    title: 'Stop copying backups to your bucket?',
    consequences: [
      'The copies that are there stay, and your recovery sheet still opens them. No new ones go.',
    ],
    yes: 'Yes, stop copying',
  })
  await db().$executeRaw`UPDATE "BackupPlan" SET bucket = NULL`
}

export async function copyNow(_operator: Operator): Promise<void> {
  await copyOrNoteFailure(await requirePlan())
}

export async function noteSheetPrinted(_operator: Operator): Promise<void> {
  await recordSheetPrinted(await requirePlan())
}

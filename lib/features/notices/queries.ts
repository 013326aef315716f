import { db } from '@/lib/base/db/client'
import type { Access } from '@/lib/core/access/access'
import { readNoticePlan } from '@/lib/core/records/notice-plan'
import type { NoticePlan } from '@/lib/core/records/stored-json'

export function findNoticePlan({ groupId }: Access<'manage-group'>): Promise<NoticePlan> {
  return readNoticePlan(db(), groupId)
}

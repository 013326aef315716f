import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { WITHOUT_RECORD } from '@/lib/core/roster/no-record'
import { planMerge } from './plan'
import { describeMerge } from './words'

export type PastMerge = { id: string; name: string; at: Date }

export type MergePreview = { kept: Person; gone: Person; obstacles: string[]; outcomes: string[] }

export function listMerges({ groupId }: Access<'manage-group'>, keptId: string): Promise<PastMerge[]> {
  return db().merge.findMany({
    where: { groupId, keptId },
    select: { id: true, name: true, at: true },
    orderBy: { at: 'desc' },
  })
}

export async function previewMerge(
  { groupId }: Access<'manage-group'>,
  keptId: string,
  goneId: string,
): Promise<MergePreview> {
  const plan = await planMerge(db(), { groupId, keptId, goneId })
  return {
    kept: { id: keptId, name: plan.kept.name },
    gone: { id: goneId, name: plan.gone.name },
    obstacles: plan.obstacles,
    outcomes: describeMerge(plan),
  }
}

export async function hasNoRecord({ groupId }: Access<'manage-group'>, id: string): Promise<boolean> {
  return (await db().player.count({ where: { groupId, id, ...WITHOUT_RECORD } })) > 0
}

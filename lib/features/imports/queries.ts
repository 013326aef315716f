import { db } from '@/lib/base/db/client'
import type { Access } from '@/lib/core/access/access'
import { UNFINISHED } from './unfinished'

export type PastImport = { id: string; summary: string; at: Date }

export function listImports({ groupId }: Access<'manage-group'>): Promise<PastImport[]> {
  return db().import.findMany({
    where: { groupId, NOT: UNFINISHED },
    select: { id: true, summary: true, at: true },
    orderBy: { at: 'desc' },
  })
}

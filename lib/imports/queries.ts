import type { Access } from '@/lib/auth/access'
import { db } from '@/lib/db/client'
import type { Source } from '@/lib/sheets/grid'
import { type ImportPlan, planImport } from './plan'
import type { ImportOptions } from './schema'

export type PastImport = { id: string; summary: string; at: Date }

export function listImports({ groupId }: Access<'manage-group'>): Promise<PastImport[]> {
  return db().import.findMany({
    where: { groupId },
    select: { id: true, summary: true, at: true },
    orderBy: { at: 'desc' },
  })
}

export function previewImport(
  access: Access<'manage-group'>,
  source: Source,
  options: ImportOptions,
): Promise<ImportPlan> {
  return planImport(db(), access, source, options)
}

import type { Access } from '@/lib/auth/access'
import { db } from '@/lib/db/client'
import { readSeasons, type SeasonRecord } from './record'

export function listSeasons({ groupId }: Access<'see-group' | 'manage-group'>): Promise<SeasonRecord[]> {
  return readSeasons(db(), groupId)
}

import { db } from '@/lib/base/db/client'
import type { Announcement } from '@/lib/base/generated/client'
import type { NightSummary } from '@/lib/core/records/night-summary'

/** The earliest first. Those that were written for whoever is coming are only for a reader who `isComing`. */
export function listAnnouncements({ groupId, id }: NightSummary, isComing: boolean): Promise<Announcement[]> {
  return db().announcement.findMany({
    where: { groupId, nightId: id, ...(!isComing && { isForAll: true }) },
    orderBy: [{ at: 'asc' }, { id: 'asc' }],
  })
}

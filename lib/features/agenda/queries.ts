import { inHours, now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { todayIn } from '@/lib/base/text/dates'
import { addDays } from '@/lib/bunco/dates'
import { DAYS_OF_INTEREST } from '@/lib/features/notices/chase'
import { diskTrouble } from '@/lib/features/recovery/troubles'

export type Work = 'notices' | 'reminders' | 'silentPushes' | 'bucket' | 'trouble' | 'secret'

/** When each kind of work is next due, in milliseconds. It is 0 for what is waiting already, and missing when there is none. */
export type Agenda = Map<Work, number>

/** One query. Each part has the conditions of the timer that does the work, and each table a trigger that announces a change. */
export async function readAgenda(): Promise<Agenda> {
  const { secret, settings } = runtime()
  const earliest = addDays(todayIn('UTC'), -DAYS_OF_INTEREST)
  const rows = await db().$queryRaw<{ work: Work; at: number }[]>`
    SELECT work, (1000 * extract(epoch FROM min(at)))::float8 AS at FROM (
      SELECT 'notices' AS work, CASE WHEN way IS NULL THEN 'epoch' ELSE "tryAt" END AS at FROM "Mail"
        WHERE "doneAt" IS NULL AND "expiresAt" > ${now()} AND way IS DISTINCT FROM 'person'
      UNION ALL SELECT 'silentPushes', "confirmBy" FROM "Mail" WHERE "confirmBy" IS NOT NULL AND outcome = 'sent'
      UNION ALL SELECT 'reminders', coalesce(c.at, 'epoch')
        FROM "Night" n JOIN "Group" g ON g.id = n."groupId" LEFT JOIN "Chase" c ON c."nightId" = n.id
        WHERE NOT g.suspended AND (n.date >= ${earliest}::text::date OR n.id IN (SELECT "nightId" FROM "Told"))
      UNION ALL SELECT 'reminders', 'epoch' FROM "Chase" WHERE "lookedAt" > ${inHours(1)}
      UNION ALL SELECT 'bucket', coalesce("bucketTriedAt" + interval '1 hour', 'epoch') FROM installation
        WHERE ${Boolean(settings.bucket)} OR EXISTS (SELECT FROM "BackupPlan" WHERE bucket IS NOT NULL)
      UNION ALL SELECT 'trouble', 'epoch' FROM installation
        WHERE ${Boolean(diskTrouble())} OR coalesce("folderFailure", "bucketFailure", "mailFailure", "textFailure") IS NOT NULL
      UNION ALL SELECT 'secret', 'epoch' FROM "SiteSecret" WHERE secret <> ${secret}
    ) due GROUP BY work`
  return new Map(rows.map(({ work, at }) => [work, at]))
}

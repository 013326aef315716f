import { saveDailyBackup, savedBackups } from '@/lib/base/backup/folder'
import { DAY_MS, inHours, nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { installation, updateInstallation } from '@/lib/base/db/installation'
import { reasonFor } from '@/lib/base/errors/fatal'
import type { Connection } from '@/lib/base/runtime/connection'
import { oneAtATime } from '@/lib/base/runtime/large-jobs'
import { runtime } from '@/lib/base/runtime/runtime'
import { freeBytes } from '@/lib/base/settings/data-folder'
import { MB } from '@/lib/base/settings/limits'
import { todayIn } from '@/lib/base/text/dates'
import { siteHasAccounts } from '@/lib/core/access/accounts'
import type { Letter, SiteTrouble } from '@/lib/core/outbox/letters'
import { post } from '@/lib/core/outbox/outbox'
import { sendsMail, sendsTexts, waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import { findPlan } from './plan'

/** `detail` is for the operator's own pages, and goes in no notice. */
export type Trouble = { kind: SiteTrouble; detail: string }

/** Far more than the embedded database needs to go on, so that the operator has weeks to act. */
const LEAST_ROOM = 150 * MB
const WEEK_MS = 7 * DAY_MS

export async function backUpToFolder(connection: Connection): Promise<void> {
  const { settings, demo } = runtime()
  if (demo || !(await siteHasAccounts())) return
  try {
    const today = todayIn(Intl.DateTimeFormat().resolvedOptions().timeZone)
    await oneAtATime(() => saveDailyBackup(connection, settings.dataDir, today))
  } catch (error) {
    await updateInstallation({ folderFailure: reasonFor(error) })
    await tellOperatorOfTroubles()
    throw error
  }
  await updateInstallation({ folderFailure: null })
}

export function diskTrouble(): string | undefined {
  const { dataDir } = runtime().settings
  const [free, latest] = [freeBytes(dataDir), savedBackups(dataDir)[0]]
  const isFilling = free < Math.max(LEAST_ROOM, 3 * (latest?.bytes ?? 0))
  return isFilling ? `${Math.floor(free / MB)} MB are left.` : undefined
}

export async function findTroubles(): Promise<Trouble[]> {
  const { folderFailure, bucketFailure, mailFailure, textFailure } = await installation()
  const details: [SiteTrouble, string | null | undefined][] = [
    ['disk', diskTrouble()],
    ['folder', folderFailure],
    ['bucket', bucketFailure && (await findPlan()) && bucketFailure],
    ['mail', sendsMail() ? mailFailure : null],
    ['texts', sendsTexts() ? textFailure : null],
  ]
  return details.flatMap(([kind, detail]) => (detail ? [{ kind, detail }] : []))
}

/** Once a week for each trouble: by mail, and by notification or text if she also plays. */
export async function tellOperatorOfTroubles(): Promise<void> {
  const troubles = await findTroubles()
  const operator =
    troubles.length > 0 &&
    (await db().account.findFirst({
      where: { isOperator: true },
      include: { organizes: { include: { player: { include: WITH_REACH } } } },
    }))
  if (!operator) return
  const herself = operator.organizes.find(
    ({ player }) => player && waysTo(player).some((way) => way !== 'mail'),
  )
  const week = Math.floor(nowMs() / WEEK_MS)
  const letters = troubles.flatMap(({ kind: trouble }): Letter[] => [
    ...(trouble === 'mail'
      ? []
      : [{ kind: 'site-trouble-mail', accountId: operator.id, trouble, week } as const]),
    ...(herself?.playerId
      ? [{ kind: 'site-trouble', playerId: herself.playerId, trouble, week } as const]
      : []),
  ])
  await post(db(), letters, { groupId: null, expiresAt: inHours(7 * 24), onlyOnce: true })
}

export function threatensData({ kind }: Trouble): boolean {
  return kind !== 'mail' && kind !== 'texts'
}

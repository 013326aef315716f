import { db } from '@/lib/base/db/client'
import { backgroundProof } from '@/lib/core/access/access'
import { lockNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { readReachable } from '@/lib/core/outbox/reach'
import type { GroupRecord } from '@/lib/core/records/group'
import { isAskingFor, isStillToPlay, type NightRecord, uncoveredMembers } from '@/lib/core/records/night'
import { askThoseDue, lineUp } from '@/lib/features/subs/asking'
import { openRequest } from '@/lib/features/subs/requests'
import { readSubs } from '@/lib/features/subs/sub-list'

/** Offers these members' seats, and any that a named sub has given up, and moves on to the subs whose turn has come. */
export async function keepAskingSubs(
  group: GroupRecord,
  seen: NightRecord,
  memberIds: string[],
): Promise<void> {
  const isWanted = memberIds.length > 0 || seen.requests.some(({ takenBy }) => takenBy === null)
  if (!isWanted || !isStillToPlay(seen, group.today)) return
  const [subs, reachable] = [await readSubs(db(), group.id), await readReachable(db(), group.id)]
  // With nobody to tell, it stays the member's to start.
  if (!subs.some(({ id }) => reachable.has(id))) return

  const access = backgroundProof(group, seen.id)
  await db().$transaction(async (tx) => {
    const night = await lockNight(tx, access, {
      news: memberIds.length > 0 ? 'changed' : null,
      withPlay: false,
    })
    if (!isStillToPlay(night, group.today)) return
    const givenUp = await tx.subRequest.findMany({
      where: { nightId: night.id, attendee: null, givenUpBy: { not: '' }, asks: { none: {} } },
    })
    const requestIds = givenUp.map(({ id }) => id)
    for (const { id, name } of uncoveredMembers(night)) {
      if (!memberIds.includes(id) || isAskingFor(night, id)) continue
      requestIds.push((await openRequest(tx, night, id)).id)
      await recordHistory(tx, access, { subject: `A sub for ${name}`, after: 'asked for' })
    }
    await lineUp(
      tx,
      night,
      requestIds,
      subs.map(({ id }) => id),
    )
    await askThoseDue(tx, access, night)
  })
}

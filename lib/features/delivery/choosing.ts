import { db } from '@/lib/base/db/client'
import { endTurn } from '@/lib/base/runtime/turns'
import { type Letter, type SiteWay, storedLetter } from '@/lib/core/outbox/letters'
import { unfinished } from '@/lib/core/outbox/outbox'
import { type Reachable, sendsMail, waysTo, WITH_REACH } from '@/lib/core/outbox/reach'
import { NOTICES } from '@/lib/features/notices/kinds'

const CHOSEN_AT_ONCE = 200

/** The ways that are left for this letter, the best first. */
export function waysLeft({ kind }: Letter, failedWays: string[], player: Reachable | undefined): SiteWay[] {
  const { ways, isAlwaysWanted = false } = NOTICES[kind]
  const hers = player
    ? waysTo({ ...player, ...(isAlwaysWanted && { wantsMail: true, byPhone: false }) })
    : sendsMail()
      ? ['mail']
      : []
  return ways.filter((way) => hers.includes(way) && !failedWays.includes(way))
}

/** Gives each new notice its way and its place in the queue. */
export async function chooseWays(): Promise<void> {
  const notices = await db().notice.findMany({ where: { ...unfinished(), way: null }, take: CHOSEN_AT_ONCE })
  if (notices.length === 0) return
  const players = await db().player.findMany({
    where: { id: { in: notices.flatMap(({ playerId }) => playerId ?? []) } },
    include: WITH_REACH,
  })
  const batches = new Map<string, { ids: string[]; way: SiteWay | 'person'; priority: number }>()
  for (const { id, letter: stored, failedWays, playerId } of notices) {
    const letter = storedLetter.parse(stored)
    const player = players.find((each) => each.id === playerId)
    const way = waysLeft(letter, failedWays, player)[0] ?? 'person'
    const { priority } = NOTICES[letter.kind]
    const key = `${way} ${priority}`
    batches.set(key, { way, priority, ids: [...(batches.get(key)?.ids ?? []), id] })
  }
  for (const { ids, ...data } of batches.values())
    await db().notice.updateMany({ where: { id: { in: ids }, way: null }, data })
  if (notices.length === CHOSEN_AT_ONCE) await endTurn().then(chooseWays)
}

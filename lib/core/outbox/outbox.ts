import { inHours, now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { Prisma } from '@/lib/base/generated/client'
import { todayIn } from '@/lib/base/text/dates'
import { addDays, instantOf } from '@/lib/bunco/dates'
import type { Proof } from '@/lib/core/access/access'
import type { NightSummary } from '@/lib/core/records/night-summary'
import type { Letter, NightLetter } from './letters'

function keyOf(letter: Letter): string {
  return JSON.stringify(
    Object.entries(letter)
      .filter(([, value]) => value !== undefined)
      .sort(),
  )
}

/**
 * Written in the caller's transaction, so a notice goes out exactly if the change was made. One that is still
 * waiting is joined by its repeat; with `onlyOnce`, a repeat is never sent at all.
 */
export async function post(
  tx: Transaction,
  letters: Letter[],
  { groupId, expiresAt, onlyOnce }: { groupId: string | null; expiresAt: Date; onlyOnce?: boolean },
): Promise<void> {
  if (letters.length === 0) return
  if (!onlyOnce) {
    const keys = letters.map(keyOf)
    // One that was sent only gives up its key, since word that it was lost may still come.
    await tx.$executeRaw`UPDATE "Mail" SET key = id WHERE key = ANY(${keys}) AND "sentAt" IS NOT NULL`
    await tx.notice.deleteMany({ where: { key: { in: keys } } })
  }
  await tx.notice.createMany({
    data: letters.map((letter) => ({
      groupId,
      expiresAt,
      key: keyOf(letter),
      letter,
      kind: letter.kind,
      playerId: 'playerId' in letter ? letter.playerId : null,
      nightId: 'nightId' in letter ? letter.nightId : null,
      createdAt: now(),
      tryAt: now(),
    })),
    skipDuplicates: true,
  })
}

/** Nobody is told of what she has just done herself, or once the night has begun. */
export function postToPlayers(
  tx: Transaction,
  { group, playerId }: Proof,
  night: Pick<NightSummary, 'id' | 'date' | 'time'>,
  players: { id: string }[],
  letter: NightLetter,
): Promise<void> {
  const letters = players
    .filter(({ id }) => id !== playerId)
    .map(({ id }) => ({ ...letter, nightId: night.id, playerId: id }))
  return post(tx, letters, {
    groupId: group.id,
    expiresAt: new Date(instantOf(night, group.timeZone)),
  })
}

export function unfinished(): Prisma.NoticeWhereInput {
  return { doneAt: null, expiresAt: { gt: now() } }
}

/** The site has no way to send these, or has been failing to for a quarter of an hour. */
export function toSendByHand(): Prisma.NoticeWhereInput {
  const isFailing = { failure: { not: null }, attempts: { gt: 0 }, createdAt: { lt: inHours(-0.25) } }
  return { ...unfinished(), OR: [{ way: 'person' }, isFailing] }
}

const [QUIET_FROM, QUIET_UNTIL] = ['21:00', '08:00']

/** The moment itself by day, and otherwise the next morning's first. */
export function afterQuietHours(moment: number, timeZone: string): number {
  const date = todayIn(timeZone, new Date(moment))
  const isEvening = moment >= instantOf({ date, time: QUIET_FROM }, timeZone)
  return Math.max(
    moment,
    instantOf({ date: isEvening ? addDays(date, 1) : date, time: QUIET_UNTIL }, timeZone),
  )
}

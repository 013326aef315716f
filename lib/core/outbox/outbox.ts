import { now, nowMs } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { instantOf } from '@/lib/bunco/dates'
import type { Proof } from '@/lib/core/access/access'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { HANDLING, type Letter, type NightLetter, storedLetter } from './letters'

function keyOf(letter: Letter): string {
  return JSON.stringify(
    Object.entries(letter)
      .filter(([, value]) => value !== undefined)
      .sort(),
  )
}

const MINUTE_MS = 60_000
/** This close to its end, a notice cannot wait for second thoughts. */
const LAST_MINUTES = 120

function firstTry({ kind }: Letter, expiresAt: Date): Date {
  const isLastMinute = expiresAt.getTime() - nowMs() < LAST_MINUTES * MINUTE_MS
  return new Date(nowMs() + (isLastMinute ? 0 : (HANDLING[kind].waitsMinutes ?? 0)) * MINUTE_MS)
}

/** The letters that these repeat, where she has not had them yet, by key. */
async function takeOutRepeated(tx: Transaction, letters: Letter[]): Promise<Map<string, Letter>> {
  const where = { key: { in: letters.map(keyOf) } }
  const unsent = await tx.notice.findMany({ where: { ...where, doneAt: null, attempts: 0 } })
  await tx.notice.deleteMany({ where })
  return new Map(unsent.map(({ key, letter }) => [key, storedLetter.parse(letter)]))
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
  const unsent = onlyOnce ? undefined : await takeOutRepeated(tx, letters)
  await tx.notice.createMany({
    data: letters.map((letter) => ({
      groupId,
      expiresAt,
      key: keyOf(letter),
      letter: unsent?.get(keyOf(letter)) ?? letter,
      kind: letter.kind,
      playerId: 'playerId' in letter ? letter.playerId : null,
      nightId: 'nightId' in letter ? letter.nightId : null,
      priority: HANDLING[letter.kind].priority,
      createdAt: now(),
      tryAt: firstTry(letter, expiresAt),
    })),
    skipDuplicates: true,
  })
}

export function inHours(hours: number): Date {
  return new Date(nowMs() + hours * 3_600_000)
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

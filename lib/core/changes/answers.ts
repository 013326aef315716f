// An answer, and a sub's seat, belong to the date that they were given for. The caller holds the night's lock.
import { drawLot } from '@/lib/base/chance'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Answer } from '@/lib/base/generated/client'
import { traitsOf } from '@/lib/core/records/night-kinds'
import type { NightSummary } from '@/lib/core/records/night-summary'

type Night = Pick<NightSummary, 'groupId' | 'id' | 'date' | 'kind'>

type AnswerKey = Pick<Answer, 'groupId' | 'nightId' | 'playerId' | 'date'>

export type Said = Omit<Answer, keyof AnswerKey>

export function answerKey({ groupId, id, date }: Omit<Night, 'kind'>, playerId: string): AnswerKey {
  return { groupId, nightId: id, playerId, date: toDateColumn(date) }
}

/** The name under which a link's write of this answer is noted. */
export function answerField({ date }: Pick<Night, 'date'>, playerId: string): string {
  return `${playerId} ${date}`
}

export function readAnswer(
  client: Transaction,
  night: Omit<Night, 'kind'>,
  playerId: string,
): Promise<Said | null> {
  return client.answer.findFirst({
    where: answerKey(night, playerId),
    omit: { groupId: true, nightId: true, playerId: true, date: true },
  })
}

/** A member with a price of her own keeps her row. */
async function clearSeats(tx: Transaction, night: Night, playerId?: string): Promise<void> {
  const where = { groupId: night.groupId, nightId: night.id, playerId, scorecards: { none: {} } }
  await tx.attendee.deleteMany({
    where: { ...where, OR: [{ role: { not: 'member' } }, { buyIn: null, owedById: null }] },
  })
  await tx.attendee.updateMany({ where, data: { playing: traitsOf(night).expectsMembers, plusOnes: 0 } })
}

/** Back to not heard from. A sub is then not shown as having declined. */
export async function clearAnswer(tx: Transaction, night: Night, playerId: string): Promise<void> {
  await tx.answer.deleteMany({ where: answerKey(night, playerId) })
  await clearSeats(tx, night, playerId)
}

/** Seats everyone, or one player, as they answered for this date. So moving a night back brings its answers back. */
export async function seatFromAnswers(tx: Transaction, night: Night, only?: string): Promise<void> {
  const { groupId, id: nightId } = night
  await clearSeats(tx, night, only)
  const all = await tx.answer.findMany({
    where: { groupId, nightId, date: toDateColumn(night.date), player: { retiredAt: null } },
    include: { player: true },
  })
  const answers = all.filter(({ playerId }) => playerId === (only ?? playerId))
  for (const { playerId, coming: playing, plusOnes, player, ...answer } of answers) {
    const isAway = all.some((other) => other.playerId === answer.forPlayerId && !other.coming)
    const forPlayerId = isAway && player.role !== 'member' ? answer.forPlayerId : null
    const key = { groupId, nightId, playerId }
    const data = { playing, plusOnes, forPlayerId }
    await tx.attendee.upsert({
      where: { groupId_nightId_playerId: key },
      create: { ...key, ...data, role: player.role, lot: drawLot() },
      update: data,
    })
  }
}

/** A sub who has been told that she is off the hook has to be asked again, even for the same day. */
async function dropReleasedSubs(tx: Transaction, { groupId, id: nightId, date }: Night): Promise<void> {
  const isReleased = { nightId, facts: { path: ['part'], not: 'sub' } }
  await tx.answer.deleteMany({
    where: {
      groupId,
      nightId,
      date: toDateColumn(date),
      coming: true,
      player: { role: 'sub', told: { some: isReleased } },
    },
  })
}

/** On a day to come everyone is asked again. A day that has passed only corrects the record, and the answers go along. */
export async function moveAnswers(tx: Transaction, from: Night, to: Night, today: string): Promise<void> {
  const where = { groupId: to.groupId, nightId: to.id }
  if (to.date >= today && !traitsOf(to).hasSignUp) {
    await dropReleasedSubs(tx, to)
    await seatFromAnswers(tx, to)
    await tx.subRequest.deleteMany({ where })
    return
  }
  const date = toDateColumn(to.date)
  const answers = await tx.answer.findMany({ where: { ...where, date: toDateColumn(from.date) } })
  await tx.answer.deleteMany({ where: { ...where, date } })
  await tx.answer.createMany({ data: answers.map((answer) => ({ ...answer, date })) })
}

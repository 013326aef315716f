// An absence answers for a member, and seats her usual sub, at each night that falls in it. The caller holds the night's lock.
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Prisma } from '@/lib/base/generated/client'
import type { Proof } from '@/lib/core/access/access'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { type NightSummary, readSummaries } from '@/lib/core/records/night-summary'
import { answerKey, clearAnswer, readAnswer, seatFromAnswers } from './answers'

type Night = Pick<NightSummary, 'groupId' | 'id' | 'date' | 'kind'>

async function answerFor(
  tx: Transaction,
  night: Night,
  playerId: string,
  said: Pick<Prisma.AnswerUncheckedCreateInput, 'coming' | 'forPlayerId' | 'isSecondhand'>,
): Promise<void> {
  await tx.answer.create({ data: { ...answerKey(night, playerId), ...said, at: now(), isFromAbsence: true } })
}

/** She must be free, and must not have said no to this date. */
async function seatUsualSub(
  tx: Transaction,
  night: Night,
  forPlayerId: string,
  subId: string,
): Promise<void> {
  const { groupId, id: nightId } = night
  const isFree =
    (await tx.player.count({ where: { groupId, id: subId, role: 'sub', retiredAt: null } })) > 0 &&
    !(await readAnswer(tx, night, subId))
  if (!isFree || (await tx.attendee.count({ where: { groupId, nightId, forPlayerId } })) > 0) return
  await tx.subRequest.deleteMany({ where: { groupId, nightId, forPlayerId } })
  await answerFor(tx, night, subId, { coming: true, forPlayerId, isSecondhand: true })
  await seatFromAnswers(tx, night, subId)
}

/** Whatever someone has said for this date already stands. `whose` leaves the other members' absences alone. */
export async function answerForAbsences(
  tx: Transaction,
  night: Night,
  whose?: Prisma.AbsenceWhereInput['playerId'],
): Promise<void> {
  if (traitsOf(night).hasSignUp) return
  const date = toDateColumn(night.date)
  const absences = await tx.absence.findMany({
    where: {
      groupId: night.groupId,
      playerId: whose,
      from: { lte: date },
      to: { gte: date },
      player: { role: 'member', retiredAt: null },
    },
    orderBy: { id: 'asc' },
  })
  for (const { playerId, subId } of absences) {
    const said = await readAnswer(tx, night, playerId)
    if (!said) {
      await answerFor(tx, night, playerId, { coming: false })
      await seatFromAnswers(tx, night, playerId)
    }
    if (subId && traitsOf(night).takesSubs && !said?.coming) await seatUsualSub(tx, night, playerId, subId)
  }
}

/** Once they have their kind and their hostesses, so that no sub is given a seat only to lose it. */
export async function answerAtNewNights(
  tx: Transaction,
  { groupId, group }: Proof,
  ids: string[],
): Promise<void> {
  if ((await tx.absence.count({ where: { groupId } })) === 0) return
  for (const night of await readSummaries(tx, group, {
    id: { in: ids },
    date: { gte: toDateColumn(group.today) },
  }))
    await answerForAbsences(tx, night, { notIn: night.hosts.map(({ id }) => id) })
}

/** Takes away the seats that absences gave to usual subs: in one member's place, or in everyone's. */
export async function releaseUsualSubs(tx: Transaction, night: Night, forPlayerId?: string): Promise<void> {
  const { groupId, id: nightId, date } = night
  const where = { groupId, nightId, date: toDateColumn(date), isFromAbsence: true, coming: true, forPlayerId }
  for (const { playerId } of await tx.answer.findMany({ where })) await clearAnswer(tx, night, playerId)
}

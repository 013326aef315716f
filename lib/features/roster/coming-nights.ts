// What a change to the roster does to the nights that are still to come. The caller holds the group's lock.
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { type Access, type NightProof, reachingNight } from '@/lib/core/access/access'
import { answerField, answerKey, clearAnswer, seatFromAnswers } from '@/lib/core/changes/answers'
import { attendeeKey, lockNight } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { noteWrite } from '@/lib/core/links/link-writes'
import { attendeeOf, type NightRecord, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isHost, UNFINISHED } from '@/lib/core/records/night-summary'
import { noteKnowsMembers } from '@/lib/core/told/own-changes'
import { releaseDishes } from '@/lib/features/lineup/attendance'
import { openRequest, vacateSeat } from '@/lib/features/subs/requests'

/** An organizer, or a member who is changing her own details. */
export type Editor = Access<'manage-group' | 'edit-own-details'>

async function atHerNights(
  tx: Transaction,
  access: Editor,
  playerId: string,
  work: (night: NightRecord, atNight: NightProof) => Promise<void>,
): Promise<void> {
  // Her part changes at every night, so there may be news or an invitation for her at any of them.
  await tx.chase.deleteMany({ where: { night: { groupId: access.groupId } } })
  await noteKnowsMembers(tx, access)
  const hers = { some: { playerId } }
  const nights = await tx.night.findMany({
    where: {
      groupId: access.groupId,
      scoringStartedAt: null,
      memberIds: { isEmpty: true },
      status: { in: [...UNFINISHED, 'cancelled'] },
      date: { gte: toDateColumn(access.group.today) },
      OR: [
        { attendees: hers },
        { answers: hers },
        { hosts: hers },
        { givenUpById: playerId },
        { dishes: { some: { broughtById: playerId } } },
      ],
    },
    orderBy: { id: 'asc' },
  })
  for (const { id } of nights) {
    const atNight = reachingNight(access, id)
    const night = await lockNight(tx, atNight)
    if (!night.scoringStarted) await work(night, atNight)
  }
}

/** For someone who retires or becomes a sub: her turns, answers, requests and dishes go. A sub who has her seat keeps it. */
export async function leaveComingNights(tx: Transaction, access: Editor, playerId: string): Promise<void> {
  await tx.absence.deleteMany({ where: { groupId: access.groupId, playerId } })
  await atHerNights(tx, access, playerId, async (night, atNight) => {
    const attendee = attendeeOf(night, playerId)
    if (isHost(night, playerId))
      await reviseNight(tx, atNight, night, {
        hostIds: night.hosts.flatMap(({ id }) => (id === playerId ? [] : id)),
      })
    if (attendee?.forPlayer && traitsOf(night).takesSubs) await vacateSeat(tx, atNight, night, attendee)
    await releaseDishes(tx, atNight, playerId)
    await tx.subRequest.deleteMany({ where: { nightId: night.id, forPlayerId: playerId, attendee: null } })
    await noteWrite(tx, access, 'seat', night.id, { [answerField(night, playerId)]: null })
    // Her no is kept while a sub has her seat, in case she comes back.
    if (!subFor(night, playerId)) await clearAnswer(tx, night, playerId)
    await tx.attendee.deleteMany({ where: attendeeKey(night, playerId) })
  })
}

export function returnToComingNights(tx: Transaction, access: Editor, playerId: string): Promise<void> {
  return atHerNights(tx, access, playerId, (night) =>
    subFor(night, playerId) ? seatFromAnswers(tx, night, playerId) : clearAnswer(tx, night, playerId),
  )
}

/** A sub who is made a member keeps the answers that she gave, and is asked about the rest. A seat that she had taken is open again. */
export function joinComingNights(tx: Transaction, access: Editor, playerId: string): Promise<void> {
  return atHerNights(tx, access, playerId, async (night) => {
    const { forPlayer, isFromAbsence } = attendeeOf(night, playerId) ?? {}
    if (forPlayer && !night.requests.some((request) => request.forPlayer?.id === forPlayer.id))
      await openRequest(tx, night, forPlayer.id)
    await tx.attendee.updateMany({
      where: attendeeKey(night, playerId),
      data: { role: 'member', forPlayerId: null, requestId: null },
    })
    await tx.answer.updateMany({ where: answerKey(night, playerId), data: { forPlayerId: null } })
    if (isFromAbsence) await clearAnswer(tx, night, playerId)
    if (subFor(night, playerId)) await seatFromAnswers(tx, night, playerId)
    const requestId = night.requests.find(({ takenBy }) => takenBy === playerId)?.id ?? ''
    await tx.subAsk.updateMany({ where: { requestId }, data: { askedAt: null } })
  })
}

/** Answers with the dates of the turns that have passed from one to the other. A night that was given up, and that nobody has taken, passes too. */
export async function passTurnsOn(
  tx: Transaction,
  access: Editor,
  fromId: string,
  toId: string,
): Promise<string[]> {
  const dates: string[] = []
  await atHerNights(tx, access, fromId, async (night, atNight) => {
    const hostIds = night.givenUpById === fromId ? [fromId] : night.hosts.map(({ id }) => id)
    if (!hostIds.includes(fromId)) return
    await reviseNight(tx, atNight, night, { hostIds: hostIds.map((id) => (id === fromId ? toId : id)) })
    if (night.status !== 'cancelled') dates.push(night.date)
  })
  return dates.sort()
}

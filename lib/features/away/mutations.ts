// A member says once that she is away for some months, and her answers, her seat and her turns follow.
import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Absence, Prisma } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { listed } from '@/lib/base/text/words'
import { type DateRange, monthsFrom, overlaps } from '@/lib/bunco/dates'
import { type Access, type NightProof, type Proof, reachingNight } from '@/lib/core/access/access'
import { answerForAbsences, releaseUsualSubs } from '@/lib/core/changes/absences'
import { answerField, answerKey, clearAnswer, readAnswer } from '@/lib/core/changes/answers'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockNight } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { type NightRecord, subFor } from '@/lib/core/records/night'
import { kindsWhere, traitsOf } from '@/lib/core/records/night-kinds'
import { isHost, isHostess } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { giveUpNight } from '@/lib/features/handing-over/mutations'
import { releaseDishes } from '@/lib/features/lineup/attendance'
import { readAbsences } from './queries'
import type { NewAbsence } from './schema'
import { describeAbsence } from './words'

type Member = Access<'manage-group' | 'edit-own-details'>
type Reaching = Proof<'manage-group' | 'edit-own-details' | 'choose-own-reminders' | 'ask-to-come-in'>

function rangeOf({ from, to }: Absence): DateRange {
  return { from: fromDateColumn(from), to: fromDateColumn(to) }
}

function stillToCome({ group: { today } }: Reaching, { from, to }: DateRange): { gte: Date; lte: Date } {
  return { gte: toDateColumn(from > today ? from : today), lte: toDateColumn(to) }
}

const TAKING_ANSWERS = { scoringStartedAt: null, kind: { in: kindsWhere('hasSignUp', false) } }

function answersIn(access: Reaching, days: DateRange): Prisma.AnswerWhereInput {
  return { groupId: access.groupId, date: stillToCome(access, days), night: TAKING_ANSWERS }
}

/** Locks each night of these days that is still to be played, the earliest first. */
async function lockNightsIn(tx: Transaction, access: Reaching, days: DateRange): Promise<NightRecord[]> {
  const rows = await tx.night.findMany({
    where: { groupId: access.groupId, date: stillToCome(access, days), ...TAKING_ANSWERS },
    orderBy: [{ date: 'asc' }, { id: 'asc' }],
  })
  const nights: NightRecord[] = []
  for (const { id } of rows) nights.push(await lockNight(tx, reachingNight(access, id)))
  return nights
}

/** The absence takes the place of an earlier yes. */
async function leaveNight(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  playerId: string,
): Promise<void> {
  if (isHostess(night, playerId)) await giveUpNight(tx, access, night)
  else if (isHost(night, playerId))
    await reviseNight(tx, access, night, {
      hostIds: night.hosts.flatMap(({ id }) => (id === playerId ? [] : id)),
    })
  const was = await readAnswer(tx, night, playerId)
  if (was?.coming !== false) {
    await noteWrite(tx, access, 'seat', night.id, { [answerField(night, playerId)]: was })
    await clearAnswer(tx, night, playerId)
    await releaseDishes(tx, access, playerId)
  }
  await answerForAbsences(tx, night, playerId)
}

const daysOf = (nights: NightRecord[]): string => listed(nights.map(({ date }) => formatDate(date, 'day')))

/** `missed` are the nights as they were before the absence, which has been applied by now. */
async function consequencesOfAbsence(
  tx: Transaction,
  missed: NightRecord[],
  member: Person,
  sub: Person | undefined,
): Promise<string[]> {
  const seated: NightRecord[] = []
  const unseated: NightRecord[] = []
  for (const night of missed) {
    if (!sub || !traitsOf(night).takesSubs || subFor(night, member.id)) continue
    if ((await readAnswer(tx, night, sub.id))?.forPlayerId === member.id) seated.push(night)
    else unseated.push(night)
  }
  const hosted = missed.filter((night) => isHostess(night, member.id))

  return [
    missed.length > 0 && `${member.name} will be down as not coming on ${daysOf(missed)}.`,
    seated.length > 0 && `${sub?.name} will have the seat on ${daysOf(seated)}, and will be told so.`,
    unseated.length > 0 &&
      `${sub?.name} isn’t free on ${daysOf(unseated)}, so the seat will need another sub.`,
    hosted.length > 0 && `The members will be asked who can host on ${daysOf(hosted)}.`,
  ].filter((sentence) => sentence !== false)
}

export function createAbsence(
  access: Member,
  { playerId, firstMonth, lastMonth, subId }: NewAbsence,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const member = await playerOnRoster(tx, group.id, playerId)
    const sub = subId ? await playerOnRoster(tx, group.id, subId) : undefined
    if (sub && (sub.role !== 'sub' || sub.retiredAt))
      throw new Refusal('not-on-roster', `${sub.name} is no longer on the sub list.`)
    const days = monthsFrom(firstMonth, lastMonth)
    if (days.to < group.today) throw new Refusal('too-late', 'That month has passed.', 'lastMonth')
    const clash = (await readAbsences(tx, group)).find(
      (other) => other.playerId === playerId && overlaps(other, days),
    )
    if (clash)
      throw new Refusal(
        'dates-clash',
        `${member.name} is already down as away ${describeAbsence(clash)}. Take that back first.`,
      )

    const question = { title: `Away ${describeAbsence(days)}?`, yes: 'Yes, save it' }
    await withConsequences(tx, access, question, async (say) => {
      const { id } = await tx.absence.create({
        data: {
          groupId: group.id,
          playerId,
          subId,
          from: toDateColumn(days.from),
          to: toDateColumn(days.to),
        },
      })
      await noteWrite(tx, access, 'absence', id)
      const nights = await lockNightsIn(tx, access, days)
      for (const night of nights) await leaveNight(tx, reachingNight(access, night.id), night, playerId)
      // A yes for a date that a night has since left would count again if it moved back.
      await tx.answer.deleteMany({ where: { ...answersIn(access, days), playerId, coming: true } })
      const missed = nights.filter(({ status }) => status !== 'cancelled')
      for (const sentence of await consequencesOfAbsence(tx, missed, member, sub)) say(sentence)
    })
    await recordHistory(tx, access, {
      subject: member.name,
      aboutId: playerId,
      after: `away ${describeAbsence(days)}${sub ? `, with ${sub.name} as her sub` : ''}`,
    })
  })
}

/** Takes back the answers that it gave, also for dates that nights have since left. A sub whom the member found for that night keeps the seat. */
export async function dropAbsence(tx: Transaction, access: Reaching, absence: Absence): Promise<void> {
  const { id, groupId, playerId } = absence
  const days = rangeOf(absence)
  await tx.absence.delete({ where: { id } })
  for (const night of await lockNightsIn(tx, access, days)) {
    await releaseUsualSubs(tx, night, playerId)
    const hers = { groupId, nightId: night.id, forPlayerId: playerId }
    if (!(await readAnswer(tx, night, playerId))?.isFromAbsence) continue
    const hasOtherSub = (await tx.attendee.count({ where: hers })) > 0
    if (hasOtherSub)
      await tx.answer.updateMany({ where: answerKey(night, playerId), data: { isFromAbsence: false } })
    else {
      await tx.subRequest.deleteMany({ where: hers })
      await clearAnswer(tx, night, playerId)
    }
  }
  await tx.answer.deleteMany({
    where: { ...answersIn(access, days), isFromAbsence: true, OR: [{ playerId }, { forPlayerId: playerId }] },
  })
  const { name } = await playerOnRoster(tx, groupId, playerId)
  await recordHistory(tx, access, {
    subject: name,
    aboutId: playerId,
    after: `no longer away ${describeAbsence(days)}`,
  })
}

/** Only those that she gave up by going away, and that nobody has taken. */
async function returnHerTurns(
  tx: Transaction,
  access: Member,
  absence: Absence,
  say: (consequence: string) => void,
): Promise<void> {
  const { playerId } = absence
  const { name } = await playerOnRoster(tx, access.groupId, playerId)
  for (const night of await lockNightsIn(tx, access, rangeOf(absence))) {
    if (night.givenUpById !== playerId || !(await readAnswer(tx, night, playerId))?.isFromAbsence) continue
    await reviseNight(tx, reachingNight(access, night.id), night, { hostIds: [playerId] })
    if (night.status !== 'cancelled') say(`${name} will host on ${daysOf([night])} after all.`)
  }
}

export function deleteAbsence(access: Member, playerId: string, id: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const absence = await tx.absence.findFirst({ where: { groupId, playerId, id } })
    if (!absence) return
    const question = { title: 'Not away after all?', yes: 'Yes, take it back' }
    await withConsequences(tx, access, question, async (say) => {
      await returnHerTurns(tx, access, absence, say)
      await dropAbsence(tx, access, absence)
    })
  })
}

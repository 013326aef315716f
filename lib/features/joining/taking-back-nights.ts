// What a phone under a wrong name did at a night.
import type { Transaction } from '@/lib/base/db/client'
import type { CardSource, Player } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import { type NightProof, reachingNight } from '@/lib/core/access/access'
import { answerKey, clearAnswer, type Said } from '@/lib/core/changes/answers'
import { attendeeKey, lockNight } from '@/lib/core/changes/change-night'
import { type OnOrOff, writeOnOrOff } from '@/lib/core/changes/on-or-off'
import { type NightChanges, reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, isStillToPlay, nameIn, type NightRecord, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { readNights } from '@/lib/core/records/read-nights'
import { onRoster } from '@/lib/core/roster/queries'
import { postponedOrCancelled } from '@/lib/core/words/nights'
import { storeAttendee } from '@/lib/features/lineup/attendance'
import { dropSub } from '@/lib/features/subs/rsvp'
import type { Planner, Taker } from './taking-back-steps'

/** A night that has been played stays as it happened. One that is cancelled may yet be put back on. */
export async function nightToCome(
  tx: Transaction,
  { group }: Taker,
  id: string,
): Promise<NightRecord | undefined> {
  const [night] = await readNights(tx, group, { ids: [id] }, { withPlay: false })
  const status = night?.status === 'cancelled' ? 'planned' : night?.status
  return night && status && isStillToPlay({ ...night, status }, group.today) ? night : undefined
}

export const dayOf = ({ date }: NightRecord): string => formatDate(date, 'day')

export const planNight: Planner = async (tx, access, id, was) => {
  const night = await nightToCome(tx, access, id)
  if (!night) return []
  const { hostIds, ...changes } = was as NightChanges
  const known = await tx.player.findMany({
    where: { ...onRoster(access.groupId), id: { in: hostIds ?? [] } },
  })
  const hosts = hostIds && {
    hostIds: hostIds.filter((hostId) => known.some((player) => player.id === hostId)),
  }
  const atNight = reachingNight(access, id)
  const undo = async (): Promise<void> =>
    reviseNight(tx, atNight, await lockNight(tx, atNight), { ...changes, ...hosts })
  return [{ says: `What it changed about ${dayOf(night)} is put back.`, undo }]
}

async function putSeatBack(
  tx: Transaction,
  access: NightProof,
  player: Player,
  was: Said | null,
): Promise<void> {
  const night = await lockNight(tx, access)
  const forPlayer = was?.forPlayerId ? await tx.player.findUnique({ where: { id: was.forPlayerId } }) : null
  if (forPlayer && (subFor(night, forPlayer.id) ?? attendeeOf(night, forPlayer.id))) return
  const plays = was?.coming ?? (player.role === 'member' && traitsOf(night).expectsMembers)
  const sub = plays ? subFor(night, player.id) : undefined
  if (sub) await dropSub(tx, access, night, sub)
  await storeAttendee(tx, access, night, player, plays ? { forPlayer } : null)
  if (was) {
    await tx.answer.updateMany({ where: answerKey(night, player.id), data: was })
    await tx.attendee.updateMany({ where: attendeeKey(night, player.id), data: { plusOnes: was.plusOnes } })
  } else await clearAnswer(tx, night, player.id)
  await recordHistory(tx, access, {
    subject: `${player.name}’s answer`,
    aboutId: player.id,
    after: 'taken back',
  })
}

/** For an answer to a date that the night has since left, which would count again if the night moved back. */
async function putOldAnswerBack(
  tx: Transaction,
  key: ReturnType<typeof answerKey>,
  was: Said | null,
): Promise<void> {
  if (was?.coming !== false)
    await tx.answer.deleteMany({ where: { ...key, playerId: undefined, forPlayerId: key.playerId } })
  await (was ? tx.answer.updateMany({ where: key, data: was }) : tx.answer.deleteMany({ where: key }))
}

export const planSeats: Planner = async (tx, access, id, was) => {
  const [{ groupId }, night] = [access, await nightToCome(tx, access, id)]
  if (!night) return []
  const players = await tx.player.findMany({ where: { groupId }, orderBy: { id: 'asc' } })
  const answers = players.flatMap((player) =>
    Object.entries(was).flatMap(([field, before]) => {
      const [playerId, date = ''] = field.split(' ')
      return playerId === player.id ? { player, date, before: before as Said | null } : []
    }),
  )
  // Seats are emptied before any is filled, so that a sub who was released finds hers free.
  const plays = ({ player, before }: (typeof answers)[number]): number =>
    Number(before?.coming ?? player.role === 'member')
  return answers
    .sort((one, other) => plays(one) - plays(other))
    .map(({ player, date, before }) => {
      const says = `The answer that it gave for ${player.name}, for ${formatDate(date, 'day')}, is taken back.`
      if (date !== night.date)
        return { says, undo: () => putOldAnswerBack(tx, answerKey({ groupId, id, date }, player.id), before) }
      const sub = before?.coming === false ? undefined : subFor(night, player.id)
      return {
        says: `${says}${sub ? ` ${sub.name} will no longer be her sub.` : ''}`,
        undo: () => putSeatBack(tx, reachingNight(access, id), player, before),
      }
    })
}

export const planStatus: Planner = async (tx, access, id, { status }) => {
  const [atNight, was] = [reachingNight(access, id), status as OnOrOff]
  const [night] = await readNights(tx, access.group, { ids: [id] }, { withPlay: false })
  const stateOf = (each: OnOrOff): string =>
    each.status === 'cancelled' ? postponedOrCancelled(each).toLowerCase() : 'on'
  if (!night || stateOf(night) === stateOf(was)) return []

  const undo = async (): Promise<void> => writeOnOrOff(tx, atNight, await lockNight(tx, atNight), was)
  return [{ says: `${dayOf(night)} is ${stateOf(was)} again.`, undo }]
}

/** Each field is a player's id and a source. Closing a night forgets these writes. */
export const planCards: Planner = async (tx, access, id, was) => {
  const night = await lockNight(tx, reachingNight(access, id))
  return Object.entries(was).map(([field, before]) => {
    const [playerId = '', source] = field.split(' ')
    const where = { ...attendeeKey(night, playerId), source: source as CardSource }
    const subject = `${nameIn(night, playerId)}’s card`
    async function undo(): Promise<void> {
      const data = { ...(before as object), version: { increment: 1 } }
      await (before ? tx.scorecard.updateMany({ where, data }) : tx.scorecard.deleteMany({ where }))
      await recordHistory(tx, { ...access, nightId: id }, { subject, after: 'put back' })
    }
    return { says: `What it wrote on ${subject}, for ${dayOf(night)}, is taken back.`, undo }
  })
}

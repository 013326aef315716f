// What a phone did under a wrong name, as steps that can be shown first and then carried out.
import type { Transaction } from '@/lib/base/db/client'
import type { LinkWrite, Player, Prisma } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import { nameKey } from '@/lib/base/text/names'
import { listed } from '@/lib/base/text/words'
import { type NightProof, type Proof, reachingNight } from '@/lib/core/access/access'
import { answerKey, clearAnswer, type Said } from '@/lib/core/changes/answers'
import { attendeeKey, lockNight } from '@/lib/core/changes/change-night'
import { writeAddress } from '@/lib/core/changes/move-house'
import { type NightChanges, reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import type { Thing } from '@/lib/core/links/link-writes'
import { attendeeOf, isStillToPlay, type NightRecord, subFor } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { readNights } from '@/lib/core/records/read-nights'
import { onRoster } from '@/lib/core/roster/queries'
import { dropAbsence } from '@/lib/features/away/mutations'
import { writeAttendee } from '@/lib/features/lineup/attendance'
import { dropSub } from '@/lib/features/subs/rsvp'

export type Taker = Proof<'manage-group' | 'choose-own-reminders' | 'ask-to-come-in'>

export type Step = { says: string; undo: () => Promise<unknown> }

/** `was` has each field that was written on one row, with the value that it had. */
type Planner = (tx: Transaction, access: Taker, id: string, was: Record<string, unknown>) => Promise<Step[]>

const DETAILS: Partial<Record<keyof Player, string>> = {
  name: 'name',
  email: 'e-mail',
  phone: 'phone number',
  address: 'address',
  birthday: 'birthday',
  payNames: 'payment names',
  textNumber: 'reminders',
  wantsMail: 'reminders',
  excused: 'hosting months',
  blockedMonths: 'hosting months',
  wishedMonths: 'hosting months',
}

const planDetails: Planner = async (tx, access, id, was) => {
  const roster = await tx.player.findMany({ where: onRoster(access.groupId) })
  const player = roster.find((each) => each.id === id)
  const details = [...new Set(Object.keys(was).flatMap((field) => DETAILS[field as keyof Player] ?? []))]
  if (!player || details.length === 0) return []
  const { address = player.address, name = player.name, ...rest } = was as Partial<Player>
  // A month cannot be both, and what someone has said since comes first.
  rest.blockedMonths &&= rest.blockedMonths.filter(
    (month) => !(rest.wishedMonths ?? player.wishedMonths).includes(month),
  )
  rest.wishedMonths &&= rest.wishedMonths.filter(
    (month) => !(rest.blockedMonths ?? player.blockedMonths).includes(month),
  )
  const isFree = roster.every((other) => other === player || nameKey(other.name) !== nameKey(name))
  async function undo(): Promise<void> {
    const data = { ...rest, ...(isFree && { name }) } as Prisma.PlayerUpdateInput
    const restored = await tx.player.update({ where: { id }, data })
    await recordHistory(
      tx,
      access,
      { subject: `${restored.name}’s name`, aboutId: id, before: player?.name, after: restored.name },
      { subject: `${restored.name}’s ${listed(details)}`, aboutId: id, after: 'put back' },
    )
    await writeAddress(tx, access, restored, address)
  }
  return [{ says: `What it saved as ${player.name}’s ${listed(details)} is taken back.`, undo }]
}

/** A night that has been played stays as it happened. One that is cancelled may yet be put back on. */
async function nightToCome(tx: Transaction, { group }: Taker, id: string): Promise<NightRecord | undefined> {
  const [night] = await readNights(tx, group, { ids: [id] }, { withPlay: false })
  const status = night?.status === 'cancelled' ? 'planned' : night?.status
  return night && status && isStillToPlay({ ...night, status }, group.today) ? night : undefined
}

const dayOf = ({ date }: NightRecord): string => formatDate(date, 'day')

const planNight: Planner = async (tx, access, id, was) => {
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
  await writeAttendee(tx, access, night, player, plays ? { forPlayer } : null)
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

/** The answer would count again if the night were moved back to that date. */
async function putOldAnswerBack(
  tx: Transaction,
  key: ReturnType<typeof answerKey>,
  was: Said | null,
): Promise<void> {
  if (was?.coming !== false)
    await tx.answer.deleteMany({ where: { ...key, playerId: undefined, forPlayerId: key.playerId } })
  await (was ? tx.answer.updateMany({ where: key, data: was }) : tx.answer.deleteMany({ where: key }))
}

const planSeats: Planner = async (tx, access, id, was) => {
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

const planRequest: Planner = async (tx, { groupId }, id) => {
  const where = { groupId, id, attendee: null }
  if ((await tx.subRequest.count({ where })) === 0) return []
  return [{ says: 'Its request for a sub is withdrawn.', undo: () => tx.subRequest.deleteMany({ where }) }]
}

const planSwap: Planner = async (tx, { groupId }, id) => {
  const where = { groupId, id }
  if ((await tx.swap.count({ where })) === 0) return []
  return [{ says: 'Its offer to swap nights is withdrawn.', undo: () => tx.swap.deleteMany({ where }) }]
}

const planAbsence: Planner = async (tx, access, id) => {
  const absence = await tx.absence.findFirst({ where: { groupId: access.groupId, id } })
  return absence
    ? [{ says: 'What it said about being away is taken back.', undo: () => dropAbsence(tx, access, absence) }]
    : []
}

const planAnnouncement: Planner = async (tx, { groupId }, id) => {
  const where = { groupId, id }
  if ((await tx.announcement.count({ where })) === 0) return []
  return [
    {
      says: 'The message that it wrote is taken off its night.',
      undo: () => tx.announcement.deleteMany({ where }),
    },
  ]
}

const planDish: Planner = async (tx, access, id, { broughtById }) => {
  const dish = await tx.dish.findFirst({ where: { groupId: access.groupId, id } })
  if (!dish || !(await nightToCome(tx, access, dish.nightId))) return []
  const bringer = await tx.player.findFirst({ where: { groupId: access.groupId, id: `${broughtById}` } })
  const undo = (): Promise<unknown> =>
    tx.dish.update({ where: { id }, data: { broughtById: bringer?.id ?? null } })
  return [{ says: `What it said about bringing ${dish.name} is taken back.`, undo }]
}

const planPaid: Planner = async (tx, { groupId }, id) => {
  const where = { groupId, id }
  if ((await tx.paymentClaim.count({ where })) === 0) return []
  return [{ says: 'Its “I’ve paid” is taken back.', undo: () => tx.paymentClaim.deleteMany({ where }) }]
}

/** In the order that they are undone. A night comes before her address, which the nights at her home then follow. */
const PLANNERS: Record<Exclude<Thing, 'way'>, Planner> = {
  absence: planAbsence,
  announcement: planAnnouncement,
  night: planNight,
  player: planDetails,
  seat: planSeats,
  request: planRequest,
  swap: planSwap,
  dish: planDish,
  paid: planPaid,
}

/** Scores and cash are the night's record, and are never among them. The caller holds the group's lock. */
export async function planTakingBack(tx: Transaction, taker: Taker, writes: LinkWrite[]): Promise<Step[]> {
  // The undoing is nobody's own word, and is not itself taken back later.
  const access = { ...taker, linkId: null, playerId: null }
  const steps: Step[] = []
  for (const [thing, plan] of Object.entries(PLANNERS)) {
    const ofThing = writes.filter((write) => write.thing === thing)
    for (const id of new Set(ofThing.map(({ rowId }) => rowId))) {
      const was = ofThing.filter(({ rowId }) => rowId === id).map(({ field, was }) => [field, was])
      steps.push(...(await plan(tx, access, id, Object.fromEntries(was))))
    }
  }
  return steps
}

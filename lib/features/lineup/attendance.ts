import { drawLot } from '@/lib/base/chance'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { LIMITS, NIGHT_IS_FULL } from '@/lib/base/settings/limits'
import type { Person } from '@/lib/base/text/names'
import type { NightProof } from '@/lib/core/access/access'
import { answerField, answerKey, readAnswer, type Said } from '@/lib/core/changes/answers'
import { attendeeKey, requireAttendee, startScoring } from '@/lib/core/changes/change-night'
import { type Change, recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { type Attendee, attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { describeStandIn } from '@/lib/core/words/nights'
import { makeRoomFor } from './table-limit'
import { describeCardAndPrizes } from './words'

export function mayAttend(night: Pick<NightRecord, 'groupId' | 'id'>): Prisma.PlayerWhereInput {
  return { groupId: night.groupId, OR: [{ guestNightId: null }, { guestNightId: night.id }] }
}

export async function candidate(tx: Transaction, night: NightRecord, id: string): Promise<Player> {
  const player = await tx.player.findFirst({ where: { ...mayAttend(night), id } })
  if (!player) throw new Refusal('not-on-roster', 'She isn’t on this group’s list.')
  return player
}

async function recordAnswer(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  playerId: string,
  answer: Pick<Said, 'coming' | 'isMaybe' | 'forPlayerId'>,
): Promise<void> {
  const [key, was] = [answerKey(night, playerId), await readAnswer(tx, night, playerId)]
  const isHerself = access.playerId === playerId
  // Naming a sub for someone who has said no does not say it again for her.
  const isSame =
    was?.coming === answer.coming && was.isMaybe === answer.isMaybe && was.forPlayerId === answer.forPlayerId
  if (!isHerself && isSame) return
  await noteWrite(tx, access, 'seat', night.id, { [answerField(night, playerId)]: was })
  // A note such as "20 minutes late" lasts only while the answer does, and is kept from a phone that only picked her name.
  const last =
    was ??
    (access.isClaim
      ? null
      : await tx.answer.findFirst({ where: { ...key, date: undefined }, orderBy: { at: 'desc' } }))
  const note = last?.coming === answer.coming && !(access.isClaim && last.isSecondhand) ? last.note : ''
  const said = { ...answer, note, at: now(), isSecondhand: !isHerself, isFromAbsence: false }
  await tx.answer.upsert({
    where: { groupId_nightId_playerId_date: key },
    create: { ...key, ...said },
    update: said,
  })
}

function describePlace(place: Pick<Attendee, 'role' | 'forPlayer' | 'isMaybe'>): string {
  return describeStandIn(place) ?? (place.isMaybe ? 'maybe' : 'playing')
}

export async function releaseDishes(tx: Transaction, access: NightProof, broughtById: string): Promise<void> {
  const where = { groupId: access.groupId, nightId: access.nightId, broughtById }
  for (const dish of await tx.dish.updateManyAndReturn({ where, data: { broughtById: null } }))
    await noteWrite(tx, access, 'dish', dish.id, { row: { ...dish, broughtById } })
}

/** Null for someone who is not playing. */
type Place = { forPlayer: Person | null; requestId?: string; isMaybe?: boolean } | null

/**
 * Every attendee is stored here, so sub requests stay in step: one is taken by whoever plays for it, reopens when
 * that sub leaves, and goes when the member can come after all. Someone who has a card or the traveler is taken off
 * only with `wasNeverHere`. Answers with the change, for history.
 */
export async function storeAttendee(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  player: Player,
  place: Place,
  { wasNeverHere = false } = {},
): Promise<Change> {
  const current = attendeeOf(night, player.id)
  // A member who has not answered is on the list already, but has no place ahead of those who have.
  const ahead = current ? night.attendees.filter(({ answered }) => answered) : night.attendees
  if (place && !current?.answered && ahead.length >= LIMITS.playersAtNight)
    throw new Refusal('full', NIGHT_IS_FULL)
  const cardAndPrizes = place ? null : describeCardAndPrizes(night, player.id)
  if (cardAndPrizes && !wasNeverHere)
    throw new Refusal(
      'has-record',
      `${cardAndPrizes} Under Who’s playing, say whether she left early or was never here.`,
    )
  if (place && !current) await makeRoomFor(tx, access, night, 1)
  const forPlayer = place?.forPlayer ?? null
  const earlierRole = (current ?? attendeeOf({ attendees: night.absent }, player.id))?.role ?? player.role
  // Someone who has since become a member may still have been a sub that night.
  const role = forPlayer && earlierRole === 'member' ? 'sub' : earlierRole

  const key = attendeeKey(night, player.id)
  const fitting = night.requests.filter(
    (request) => request.forPlayer?.id === forPlayer?.id && role !== 'member',
  )
  const fills =
    fitting.find(({ takenBy }) => takenBy === player.id) ?? fitting.find(({ takenBy }) => takenBy === null)
  const requestId = place && (place.requestId ?? fills?.id ?? null)
  await recordAnswer(tx, access, night, player.id, {
    coming: place !== null,
    isMaybe: place?.isMaybe ?? false,
    forPlayerId: forPlayer?.id ?? null,
  })
  if (!place && !night.scoringStarted) await releaseDishes(tx, access, player.id)
  const data = {
    role,
    playing: place !== null,
    forPlayerId: forPlayer?.id ?? null,
    requestId,

    // Saying whom she plays for changes nothing about how long she has been here.
    ...(!(place && current) && { playedPart: false, left: false }),
  }
  if (place)
    await tx.subRequest.deleteMany({ where: { nightId: night.id, forPlayerId: player.id, attendee: null } })
  await tx.attendee.upsert({
    where: { groupId_nightId_playerId: key },
    create: { ...key, ...data, lot: drawLot() },
    update: data,
  })

  return {
    subject: player.name,
    aboutId: player.id,
    before: current?.answered === false ? 'no answer' : current ? describePlace(current) : 'not playing',
    after: place
      ? describePlace({ ...place, role })
      : `not playing${cardAndPrizes ? `, and left out of the prizes. ${cardAndPrizes}` : ''}`,
  }
}

export async function writeAttendee(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  player: Player,
  place: Place,
  options?: { wasNeverHere: boolean },
): Promise<void> {
  await recordHistory(tx, access, await storeAttendee(tx, access, night, player, place, options))
}

/** Her card counts, she still owes her buy-in, and a ghost has her chair. With `left` off, she is back. */
export async function writeLeft(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  playerId: string,
  left: boolean,
): Promise<void> {
  const attendee = requireAttendee(night, playerId)
  // Until the game has begun, a member who never answered has no row to say that she has left.
  await startScoring(tx, night)
  if (attendee.left && !left) await makeRoomFor(tx, access, night, 1)
  await tx.attendee.updateMany({
    where: attendeeKey(night, playerId),
    data: { left, playedPart: left || undefined },
  })
  const said = (hasLeft: boolean): string => (hasLeft ? 'left' : 'here')
  await recordHistory(tx, access, {
    subject: attendee.player.name,
    aboutId: playerId,
    before: said(attendee.left),
    after: said(left),
  })
  attendee.left = left
}

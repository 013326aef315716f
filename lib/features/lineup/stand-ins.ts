import { drawLot } from '@/lib/base/chance'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { LIMITS, NIGHT_IS_FULL } from '@/lib/base/settings/limits'
import type { Contact } from '@/lib/base/text/contact'
import { whoIsCalled } from '@/lib/base/text/names'
import type { NightAccess, NightProof } from '@/lib/core/access/access'
import { answerKey } from '@/lib/core/changes/answers'
import { attendeeKey, changeNightAndGroup, requireGame } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, type NightRecord, subFor } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { type DuplicatesAnswer, lookalike, withoutDuplicates } from '@/lib/core/roster/duplicates'
import { enrol } from '@/lib/core/roster/enrol'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { candidate, mayAttend, writeAttendee, writeLeft } from './attendance'
import { moveCard } from './move-card'
import type { StandIn } from './schema'
import { makeRoomFor } from './table-limit'
import { describeCardAndPrizes } from './words'

/** The one picked from the list. A typed name is someone new, unless she is said to be the one who has it already. */
export async function playerFor(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  { playerId, name, keepAsSub, duplicates }: Omit<StandIn, 'nightId' | 'forPlayerId' | 'herCard'>,
): Promise<Player | undefined> {
  if (playerId) return candidate(tx, night, playerId)
  const known = await tx.player.findMany({ where: mayAttend(night) })
  const person = { name, email: null, phone: null }
  const freeSubs = known.filter(({ id, role }) => role === 'sub' && !attendeeOf(night, id))
  const [twin, namesake] = [lookalike(person, known), whoIsCalled(name, freeSubs)]
  if (namesake && !twin && !duplicates)
    throw new Refusal('same-name', `${namesake.name} is on the sub list.`, 'duplicates')
  const same = duplicates === 'skip' ? (twin ?? namesake) : undefined
  if (same && attendeeOf(night, same.id))
    throw new Refusal('seated-already', `${same.name} is already playing.`, 'name')
  if (same) return same

  const people = withoutDuplicates([person], known, duplicates)
  if (keepAsSub) return (await enrol(tx, access, people, 'sub', duplicates))[0]
  const [guest] = people
  return (
    guest &&
    tx.player.create({ data: { ...guest, groupId: night.groupId, role: 'guest', guestNightId: night.id } })
  )
}

/** The member whom a sub replaces stops playing. If she has a card, the hostess is asked whose it is. */
async function standAside(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  member: Player,
  herCard: StandIn['herCard'],
): Promise<void> {
  const cardAndPrizes = describeCardAndPrizes(night, member.id)
  if (cardAndPrizes && attendeeOf(night, member.id)?.left) return
  if (cardAndPrizes && !herCard) throw new Refusal('has-record', cardAndPrizes, 'herCard')
  if (cardAndPrizes && herCard === 'left-early') return writeLeft(tx, access, night, member.id, true)
  await writeAttendee(tx, access, night, member, null, { wasNeverHere: true })
  night.attendees = night.attendees.filter((attendee) => attendee.player.id !== member.id)
}

/** Adds a sub or a guest, or says whom someone who is on the list already is playing for. */
export async function writeStandIn(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  standIn: StandIn,
): Promise<void> {
  requireGame(night)
  const player = await playerFor(tx, access, night, standIn)
  if (!player) return
  if (!standIn.forPlayerId) return writeAttendee(tx, access, night, player, { forPlayer: null })

  const replaced = await playerOnRoster(tx, night.groupId, standIn.forPlayerId, 'forPlayerId')
  if (replaced.id === player.id)
    throw new Refusal('against-rules', 'She can’t sub for herself.', 'forPlayerId')
  const rival = subFor(night, replaced.id)
  if (rival && rival.id !== player.id)
    throw new Refusal('taken', `${rival.name} is already playing for ${replaced.name}.`, 'forPlayerId')

  const before = { ...night }
  await standAside(tx, access, night, replaced, standIn.herCard)
  await writeAttendee(tx, access, night, player, { forPlayer: replaced })
  if (standIn.herCard === 'is-the-subs') await moveCard(tx, access, before, replaced, player)
}

export function enterStandIn(access: NightAccess<'record-night'>, standIn: StandIn): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, (tx, night) => writeStandIn(tx, access, night, standIn))
}

/** For a fundraiser: everyone on a pasted list plays, and whoever is new is a guest of this night. */
export function enterGuests(
  access: NightAccess<'record-night'>,
  people: Contact[],
  duplicates: DuplicatesAnswer,
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const { groupId, id: nightId } = night
    const tooMany = new Refusal('full', NIGHT_IS_FULL, 'people')
    if (people.length > LIMITS.playersAtNight) throw tooMany
    const known = await tx.player.findMany({ where: mayAttend(night) })
    const newcomers = withoutDuplicates(people, known, duplicates)
    const same = new Set(duplicates === 'skip' ? people.map((person) => lookalike(person, known)) : [])
    const unseated = known.filter((player) => same.has(player) && !attendeeOf(night, player.id))
    if (night.attendees.length + newcomers.length + unseated.length > LIMITS.playersAtNight) throw tooMany
    await makeRoomFor(tx, access, night, newcomers.length + unseated.length)
    // Room has been made for them all at once.
    const roomy = { ...night, round: 0 }
    for (const player of unseated) await writeAttendee(tx, access, roomy, player, { forPlayer: null })
    const guests = await tx.player.createManyAndReturn({
      data: newcomers.map((person) => ({
        ...person,
        groupId,
        role: 'guest',
        guestNightId: nightId,
        retiredAt: null,
      })),
    })
    await tx.attendee.createMany({
      data: guests.map(({ id }) => ({
        ...attendeeKey(night, id),
        role: 'guest',
        playing: true,
        lot: drawLot(),
      })),
    })
    await tx.answer.createMany({
      data: guests.map(({ id }) => ({
        ...answerKey(night, id),
        coming: true,
        at: now(),
        isSecondhand: true,
      })),
    })
    await recordHistory(tx, access, ...guests.map(({ name }) => ({ subject: name, after: 'guest' })))
  })
}

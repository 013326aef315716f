import type { NightAccess } from '@/lib/auth/access'
import { isBlank, scoreFrom } from '@/lib/bunco/cards'
import type { Transaction } from '@/lib/db/client'
import type { Player } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory } from '@/lib/history/mutations'
import { withoutDuplicates } from '@/lib/roster/duplicates'
import { enrol } from '@/lib/roster/enrol'
import { playerOnRoster } from '@/lib/roster/queries'
import type { DuplicatesAnswer } from '@/lib/roster/schema'
import { LIMITS } from '@/lib/site/limits'
import type { Contact } from '@/lib/text/contact'
import type { Person } from '@/lib/text/names'
import { changeNight, changeNightAndGroup, type NightActor, seatKey } from './change'
import { type NightRecord, seatOf, UNFINISHED } from './record'
import type { StandIn } from './schema'
import { describeStandIn } from './words'

function mayBeSeated(night: NightRecord): { groupId: string; OR: { guestNightId: string | null }[] } {
  return { groupId: night.groupId, OR: [{ guestNightId: null }, { guestNightId: night.id }] }
}

export async function candidate(tx: Transaction, night: NightRecord, id: string): Promise<Player> {
  const player = await tx.player.findFirst({ where: { ...mayBeSeated(night), id } })
  if (!player) throw new Refusal('She isn’t on this group’s list.')
  return player
}

/**
 * `place` is null when she is not playing. Every seat is written here, so sub requests stay in step:
 * one is taken by whoever sits in its seat, reopens when she leaves, and goes when the member can come after all.
 */
export async function writeSeat(
  tx: Transaction,
  access: NightActor,
  night: NightRecord,
  player: Player,
  place: { forPlayer: Person | null; requestId?: string } | null,
): Promise<void> {
  const current = seatOf(night, player.id)
  if (place && !current && night.seats.length >= LIMITS.playersAtNight) {
    throw new Refusal(`A night can have at most ${LIMITS.playersAtNight} players.`)
  }
  const forPlayer = place?.forPlayer ?? null
  const earlierRole = (current ?? seatOf({ seats: night.absent }, player.id))?.role ?? player.role
  // Someone who has since become a member may still have been a sub that night.
  const role = forPlayer && earlierRole === 'member' ? 'sub' : earlierRole

  const key = seatKey(night, player.id)
  const fills = night.requests.find(
    (request) => !request.takenBy && request.forPlayer?.id === forPlayer?.id && role !== 'member',
  )
  const requestId = place && (place.requestId ?? fills?.id ?? null)
  const data = {
    role,
    playing: place !== null,
    forPlayerId: forPlayer?.id ?? null,
    requestId,
    playedPart: false,
    left: false,
  }
  if (place)
    await tx.subRequest.deleteMany({ where: { nightId: night.id, forPlayerId: player.id, seat: null } })
  await tx.seat.upsert({
    where: { groupId_nightId_playerId: key },
    create: { ...key, ...data },
    update: data,
  })
  await recordHistory(tx, access, {
    subject: player.name,
    before:
      current?.answered === false
        ? 'no answer'
        : current
          ? (describeStandIn(current) ?? 'playing')
          : 'not playing',
    after: place ? (describeStandIn({ role, forPlayer }) ?? 'playing') : 'not playing',
  })
}

export function markAttendance(
  access: NightAccess<'record-night'>,
  playerId: string,
  playing: boolean,
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    if (playing && seatOf(night, playerId)?.answered) return
    await writeSeat(
      tx,
      access,
      night,
      await candidate(tx, night, playerId),
      playing ? { forPlayer: null } : null,
    )
  })
}

export async function newcomer(
  tx: Transaction,
  access: NightActor,
  night: NightRecord,
  { name, keepAsSub, duplicates }: Pick<StandIn, 'name' | 'keepAsSub' | 'duplicates'>,
): Promise<Player | undefined> {
  const known = await tx.player.findMany({ where: mayBeSeated(night) })
  const people = withoutDuplicates([{ name, email: null, phone: null }], known, duplicates)
  if (keepAsSub) return (await enrol(tx, access, people, 'sub', duplicates))[0]
  const [guest] = people
  return (
    guest &&
    tx.player.create({ data: { ...guest, groupId: night.groupId, role: 'guest', guestNightId: night.id } })
  )
}

/** Seats a sub or a guest. The member she replaces stops playing, unless she has a card because she left early. */
export function seatStandIn(
  access: NightAccess<'record-night' | 'find-subs'>,
  standIn: StandIn,
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const player = standIn.playerId
      ? await candidate(tx, night, standIn.playerId)
      : await newcomer(tx, access, night, standIn)
    if (!player) return

    const replaced = standIn.forPlayerId
      ? await playerOnRoster(tx, night.groupId, standIn.forPlayerId, 'forPlayerId')
      : null
    if (replaced) {
      if (replaced.id === player.id) throw new Refusal('She can’t sub for herself.', 'forPlayerId')
      const rival = night.seats.find(
        (seat) => seat.forPlayer?.id === replaced.id && seat.player.id !== player.id,
      )
      if (rival)
        throw new Refusal(`${rival.player.name} is already playing for ${replaced.name}.`, 'forPlayerId')
      if (isBlank(scoreFrom(seatOf(night, replaced.id)?.sources ?? {}, night.rounds))) {
        await writeSeat(tx, access, night, replaced, null)
        night.seats = night.seats.filter((seat) => seat.player.id !== replaced.id)
      }
    }
    await writeSeat(tx, access, night, player, { forPlayer: replaced })
  })
}

/** For a fundraiser: everyone on a pasted list becomes a guest of this night. */
export function seatGuests(
  access: NightAccess<'record-night'>,
  people: Contact[],
  duplicates: DuplicatesAnswer,
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const { groupId, id: nightId } = night
    const tooMany = new Refusal(`A night can have at most ${LIMITS.playersAtNight} players.`, 'people')
    if (people.length > LIMITS.playersAtNight) throw tooMany
    const newcomers = withoutDuplicates(
      people,
      await tx.player.findMany({ where: mayBeSeated(night) }),
      duplicates,
    )
    if (night.seats.length + newcomers.length > LIMITS.playersAtNight) throw tooMany
    const guests = await tx.player.createManyAndReturn({
      data: newcomers.map((person) => ({ ...person, groupId, role: 'guest', guestNightId: nightId })),
    })
    await tx.seat.createMany({
      data: guests.map(({ id }) => ({ ...seatKey(night, id), role: 'guest', playing: true })),
    })
    await recordHistory(tx, access, ...guests.map(({ name }) => ({ subject: name, after: 'guest' })))
  })
}

/** Null for as many tables as the players need, with ghosts. */
export function limitTables(access: NightAccess<'record-night'>, tableLimit: number | null): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    await tx.night.update({ where: { id: night.id }, data: { tableLimit } })
    const said = (limit: number | null): string => (limit === null ? 'as many as needed' : `at most ${limit}`)
    await recordHistory(tx, access, {
      subject: 'Tables',
      before: said(night.tableLimit),
      after: said(tableLimit),
    })
  })
}

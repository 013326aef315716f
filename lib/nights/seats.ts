import { ownPlayerId, type NightAccess } from '@/lib/auth/access'
import { isBlank, scoreFrom } from '@/lib/bunco/cards'
import type { Transaction } from '@/lib/db/client'
import type { Player } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { changeGroup } from '@/lib/groups/change'
import { recordHistory } from '@/lib/history/mutations'
import { withoutDuplicates } from '@/lib/roster/duplicates'
import { enrol } from '@/lib/roster/enrol'
import { playerOnRoster } from '@/lib/roster/queries'
import { LIMITS } from '@/lib/site/limits'
import type { Person } from '@/lib/text/names'
import { changeNight, lockNight, requireStatus, seatKey } from './change'
import { seatOf, UNFINISHED, type NightRecord } from './record'
import type { StandIn } from './schema'
import { describeStandIn } from './words'

function mayBeSeated(night: NightRecord): { groupId: string; OR: { guestNightId: string | null }[] } {
  return { groupId: night.groupId, OR: [{ guestNightId: null }, { guestNightId: night.id }] }
}

async function candidate(tx: Transaction, night: NightRecord, id: string): Promise<Player> {
  const player = await tx.player.findFirst({ where: { ...mayBeSeated(night), id } })
  if (!player) throw new Refusal('She isn’t on this group’s list.')
  return player
}

/** `place` is null when she is not playing. */
async function writeSeat(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  player: Player,
  place: { forPlayer: Person | null } | null,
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
  const data = { role, playing: place !== null, forPlayerId: forPlayer?.id ?? null, playedPart: false }
  await tx.seat.upsert({
    where: { groupId_nightId_playerId: key },
    create: { ...key, ...data },
    update: data,
  })
  await recordHistory(tx, access, {
    subject: player.name,
    before: current ? (describeStandIn(current) ?? 'playing') : 'not playing',
    after: place ? (describeStandIn({ role, forPlayer }) ?? 'playing') : 'not playing',
  })
}

function setPlaying(access: NightAccess, playerId: string, playing: boolean): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    if (playing && seatOf(night, playerId)) return
    await writeSeat(
      tx,
      access,
      night,
      await candidate(tx, night, playerId),
      playing ? { forPlayer: null } : null,
    )
  })
}

export function markAttendance(
  access: NightAccess<'record-night'>,
  playerId: string,
  playing: boolean,
): Promise<void> {
  return setPlaying(access, playerId, playing)
}

export function takeOwnSeat(access: NightAccess<'take-own-seat'>): Promise<void> {
  return setPlaying(access, ownPlayerId(access), true)
}

async function newcomer(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  { name, keepAsSub, duplicates }: StandIn,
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
export function seatStandIn(access: NightAccess<'record-night'>, standIn: StandIn): Promise<void> {
  return changeGroup(access, async (tx) => {
    const night = await lockNight(tx, access)
    requireStatus(night, UNFINISHED)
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

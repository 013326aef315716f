import type { NightAccess } from '@/lib/auth/access'
import type { Transaction } from '@/lib/db/client'
import type { Player, Prisma } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory } from '@/lib/history/mutations'
import { LIMITS, NIGHT_IS_FULL } from '@/lib/site/limits'
import type { Person } from '@/lib/text/names'
import { changeNight, type NightActor, seatKey } from './change'
import { type NightRecord, seatOf } from './record'
import { UNFINISHED } from './summary'
import { describeStandIn } from './words'

export function mayBeSeated(night: Pick<NightRecord, 'groupId' | 'id'>): Prisma.PlayerWhereInput {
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
    throw new Refusal(NIGHT_IS_FULL)
  }
  const forPlayer = place?.forPlayer ?? null
  const earlierRole = (current ?? seatOf({ seats: night.absent }, player.id))?.role ?? player.role
  // Someone who has since become a member may still have been a sub that night.
  const role = forPlayer && earlierRole === 'member' ? 'sub' : earlierRole

  const key = seatKey(night, player.id)
  const fitting = night.requests.filter(
    (request) => request.forPlayer?.id === forPlayer?.id && role !== 'member',
  )
  const fills =
    fitting.find(({ takenBy }) => takenBy === player.id) ?? fitting.find(({ takenBy }) => takenBy === null)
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

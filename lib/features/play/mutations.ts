import { randomBelow } from '@/lib/base/chance'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { foldRound } from '@/lib/bunco/play'
import { eventsOf, type PlayLog } from '@/lib/bunco/play-log'
import { seatRoom } from '@/lib/bunco/rounds'
import {
  everyoneIn,
  pairsGhosts,
  type Seating,
  shuffled,
  swapSeats,
  type Table,
  tableFrom,
} from '@/lib/bunco/seating'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight, startScoring } from '@/lib/core/changes/change-night'
import { seatingAfter, seatNextRound, seatRound, writeRounds } from '@/lib/core/changes/rounds'
import { recordHistory } from '@/lib/core/history/record-history'
import { nameIn, type NightRecord, presentAt } from '@/lib/core/records/night'
import { readLog } from '@/lib/core/records/play-log'
import { readTurns } from '@/lib/core/records/sitting-out'
import { writeLeft } from '@/lib/features/lineup/attendance'

type Hostess = NightAccess<'record-night'>

/** `round` is the one on the hostess's screen, or null where any will do. */
function changeRound<T>(
  access: Hostess,
  round: number | null,
  work: (tx: Transaction, night: NightRecord, log: PlayLog) => Promise<T>,
): Promise<T> {
  return changeNight(access, ['open'], async (tx, night) => {
    if (round !== null && night.round !== round)
      throw new Refusal('changed', 'The game has moved on. Have another look.')
    return work(tx, night, await readLog(tx, night))
  })
}

/** A table's taps name its seats, so people cannot be moved at a table that has begun. */
function disturbsPlay({ rules }: NightRecord, log: PlayLog, { tables }: Seating): boolean {
  const before = log.rounds.at(-1)?.tables ?? []
  return foldRound(before, eventsOf(log, log.rounds.length), rules).some(
    ({ taps }, index) => taps.length > 0 && `${before[index]}` !== `${tables[index]}`,
  )
}

async function changeSeats(
  tx: Transaction,
  night: NightRecord,
  log: PlayLog,
  seating: Seating,
): Promise<void> {
  if (disturbsPlay(night, log, seating))
    throw new Refusal('game-begun', 'That table has begun this round. Try again after the bell.')
  await seatRound(tx, night, Math.max(1, night.round), seating)
}

/** Four who signed up for a fundraiser together, and are all here, start at one table. */
async function bookedTables(tx: Transaction, night: NightRecord): Promise<Table[]> {
  const parties = await tx.$queryRaw<{ players: string[] }[]>`
    SELECT array_agg("playerId" ORDER BY "playerId") AS players FROM "Ticket"
    WHERE "groupId" = ${night.groupId} AND "nightId" = ${night.id} AND "playerId" = ANY(${presentAt(night)}::text[])
    GROUP BY party HAVING count(*) = 4 ORDER BY party`
  return shuffled(parties, randomBelow).map(({ players }) => tableFrom(shuffled(players, randomBelow)))
}

/** Round 1 by chance, and a later round afresh from the results before it. */
export function drawRound(access: Hostess, round: number): Promise<void> {
  return changeRound(access, round, async (tx, night, log) => {
    const present = presentAt(night)
    if (present.length < 2) throw new Refusal('too-few', 'It takes two to play.')
    const seating =
      round > 1
        ? await seatingAfter(tx, night, log, round - 1)
        : seatRoom(
            { ...night, turns: await readTurns(tx, night) },
            await bookedTables(tx, night),
            shuffled(present, randomBelow),
          )
    if (!seating) throw new Refusal('needs-answer', `A table has no result for round ${round - 1}.`)
    await startScoring(tx, night)
    await changeSeats(tx, night, log, seating)
    await recordHistory(tx, access, { subject: `Seats for round ${Math.max(1, round)}`, after: 'drawn' })
  })
}

export function swapPlayers(
  access: Hostess,
  round: number,
  one: string,
  other: Parameters<typeof swapSeats>[2],
): Promise<void> {
  return changeRound(access, round, async (tx, night, log) => {
    const before = log.rounds.at(-1) ?? { tables: [], sittingOut: [] }
    const everyone = (seating: Seating): string => everyoneIn(seating).sort().join()
    const seating = swapSeats(before, one, other)
    if (round === 0 || everyone(seating) !== everyone(before))
      throw new Refusal('changed', 'The seats have changed. Have another look.')
    if (!night.rules.partners && typeof other !== 'string')
      throw new Refusal('bad-entry', 'Choose a player.', 'other')
    if (night.rules.partners && seating.tables.some(pairsGhosts))
      throw new Refusal('against-rules', 'That would make two ghosts partners.', 'other')
    await changeSeats(tx, night, log, seating)
    await recordHistory(tx, access, {
      subject: `Seats for round ${round}`,
      after: `${nameIn(night, one)} swapped with ${typeof other === 'string' ? nameIn(night, other) : 'a ghost'}`,
    })
  })
}

/** The latest round's seats, fitted to who is present now. */
async function refitted(tx: Transaction, night: NightRecord, log: PlayLog): Promise<Seating | undefined> {
  const current = log.rounds.at(-1)
  if (!current) return undefined
  const game = { ...night, turns: await readTurns(tx, night) }
  return seatRoom(game, current.tables, presentAt(night), log.rounds.slice(0, -1))
}

/**
 * Says that someone has gone home or is here. A round belongs to those who sat down for it, and most tables tap nothing
 * until the bell, so the seats change with the next round unless the hostess says that this one has not begun.
 * `playerId` is null where the list of who is playing is right already. True when this round's seats were changed.
 */
export function setPresence(
  access: Hostess,
  round: number | null,
  playerId: string | null,
  left: boolean,
  { hasNotBegun = false } = {},
): Promise<boolean> {
  return changeRound(access, round, async (tx, night, log) => {
    if (playerId !== null) await writeLeft(tx, access, night, playerId, left)
    if (presentAt(night).length < 2)
      throw new Refusal('too-few', 'It takes two to play. You can end the game instead.')
    const seating = hasNotBegun ? await refitted(tx, night, log) : undefined
    if (!seating || disturbsPlay(night, log, seating)) {
      await seatNextRound(tx, night)
      return false
    }
    await seatRound(tx, night, night.round, seating)
    await recordHistory(tx, access, {
      subject: `Seats for round ${night.round}`,
      after: 'changed before it began',
    })
    return true
  })
}

export function setRounds(access: Hostess, round: number, rounds: number): Promise<void> {
  return changeRound(access, round, (tx, night) => {
    if (rounds < night.round && night.round <= night.rounds)
      access.ask?.({
        title: `End the game after round ${rounds}?`,
        consequences: [`Nobody wins or loses round ${night.round}, but any Bunco rolled in it counts.`],
        yes: 'Yes, end the game',
      })
    return writeRounds(tx, access, night, rounds)
  })
}

export function setPaper(access: Hostess, onPaper: boolean): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    await tx.night.update({ where: { id: night.id }, data: { onPaper } })
    const said = (paper: boolean): string => (paper ? 'on paper' : 'at the tables')
    await recordHistory(tx, access, {
      subject: 'Keeping score',
      before: said(night.onPaper),
      after: said(onPaper),
    })
    await seatNextRound(tx, { ...night, onPaper })
  })
}

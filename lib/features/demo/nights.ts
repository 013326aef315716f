import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import { NO_TOTALS } from '@/lib/bunco/cards'
import { countMarks } from '@/lib/bunco/marks'
import { type RandomBelow, shuffled } from '@/lib/bunco/seating'
import { playNight } from '@/lib/bunco/simulate'
import { authorizeAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { startScoring } from '@/lib/core/changes/change-night'
import { appendEvents, writeSeating } from '@/lib/core/changes/play-log'
import type { NightRecord } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { writeSheet } from '@/lib/features/cards/totals'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleNight } from '@/lib/features/kitty/mutations'
import { findNightBook } from '@/lib/features/kitty/queries'
import { markAttendance } from '@/lib/features/lineup/marking'
import { enterStandIn } from '@/lib/features/lineup/stand-ins'
import { finishNight } from '@/lib/features/prizes/mutations'
import { reviewClosing } from '@/lib/features/prizes/review'

async function reread({ group }: Viewer, id: string): Promise<NightRecord> {
  const [night] = await readNights(db(), group, { ids: [id] })
  if (!night) throw new Error('A sample night has gone missing')
  return night
}

export async function sendSub(hostess: Viewer, nightId: string, sub: Person, member: Person): Promise<void> {
  const access = await authorizeAt(hostess, nightId, 'record-night')
  await enterStandIn(access, {
    nightId,
    playerId: sub.id,
    forPlayerId: member.id,
    name: '',
    keepAsSub: false,
  })
}

/** Up to two members stay home and most find a sub. The dice are rolled, and the cards typed in or reported by the tables. */
export async function playAndClose(
  hostess: Viewer,
  nightId: string,
  subs: Person[],
  randomBelow: RandomBelow,
  atTables: boolean,
): Promise<void> {
  const access = await authorizeAt(hostess, nightId, 'record-night')
  const guests = (await reread(hostess, nightId)).attendees.filter(
    ({ player }) => player.id !== hostess.player?.id,
  )
  const willing = shuffled(subs, randomBelow)
  for (const { player } of shuffled(guests, randomBelow).slice(0, randomBelow(3))) {
    const sub = randomBelow(4) > 0 && willing.pop()
    await (sub ? sendSub(hostess, nightId, sub, player) : markAttendance(access, player.id, false))
  }

  const night = await reread(hostess, nightId)
  const { attendees, rules } = night
  const { cards, traveler, log } = playNight(
    attendees.map(({ player }) => player.id),
    rules,
    randomBelow,
  )
  const typed = [...cards].map(([player, { marks, buncos }]) => [
    player,
    { ...NO_TOTALS, version: 0, wins: countMarks(marks, 'W'), buncos },
  ])
  if (atTables) {
    await db().$transaction(async (tx) => {
      await startScoring(tx, night)
      for (const [index, seating] of log.rounds.entries()) await writeSeating(tx, night, index + 1, seating)
      await appendEvents(
        tx,
        access,
        log.events.filter(({ kind }) => kind !== 'points'),
      )
    })
  } else await writeSheet(access, { traveler, cards: Object.fromEntries(typed) })
  await finishNight(access, reviewClosing(await reread(hostess, nightId)).fingerprint)
  const cashier = await authorizeAt(hostess, nightId, 'record-money')
  await settleNight(
    cashier,
    settlingAll(await findNightBook(cashier, await reread(hostess, nightId)), 'everything'),
  )
}

import { randomUUID } from 'node:crypto'
import type { Transaction } from '@/lib/base/db/client'
import { carriedOver, type OtherSeats, seatedAs, tapsLeftBehind } from '@/lib/bunco/other-seats'
import { type PlayEvent, type TableTap, USUAL_PAIRING } from '@/lib/bunco/play'
import { eventsOf, type UnsettledTaps } from '@/lib/bunco/play-log'
import type { NightAccess } from '@/lib/core/access/access'
import { appendEvents, writeSeating } from '@/lib/core/changes/play-log'
import { seatNextRound } from '@/lib/core/changes/rounds'
import type { NightRecord } from '@/lib/core/records/night'
import { readLog } from '@/lib/core/records/play-log'

function undoing({ id, round, table }: PlayEvent): PlayEvent {
  return { id: randomUUID(), round, table, kind: 'undo', of: id }
}

/** Every result and change of partners at that table goes, and the chosen one is given afresh. */
export async function keepResult(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  { round, table, reports }: UnsettledTaps['clashes'][number],
  reportId: string,
): Promise<void> {
  const { winner = 0, partner } = reports.find(({ id }) => id === reportId) ?? {}
  const earlier = eventsOf(await readLog(tx, night), round).filter(
    (event) => event.table === table && (event.kind === 'result' || event.kind === 'pairing'),
  )
  const taps: TableTap[] = [{ kind: 'result', winner, replaces: null }]
  if (partner && partner !== USUAL_PAIRING) taps.unshift({ kind: 'pairing', partner })
  await appendEvents(tx, access, [
    ...earlier.map(undoing),
    ...taps.map((tap) => ({ ...tap, id: randomUUID(), round, table })),
  ])
}

/** Either the round's seats go back to the phone's or they stay. The taps that were made for the other seats are carried over. */
export async function settleSeats(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  other: OtherSeats,
  phoneIsRight: boolean,
): Promise<void> {
  const { round } = other
  const log = await readLog(tx, night)
  const current = log.rounds[round - 1] ?? { tables: [], sittingOut: [] }
  const drawn = await tx.round.findFirst({ where: { nightId: night.id, number: round } })
  const seating = phoneIsRight
    ? seatedAs(current, other, log.rounds[round - 2], drawn?.drawnFor ?? 0)
    : current
  const toCarry = phoneIsRight
    ? tapsLeftBehind(current.tables, seating.tables, round, eventsOf(log, round), night.rules)
    : [other]
  if (phoneIsRight) await writeSeating(tx, night, round, seating)
  await appendEvents(
    tx,
    access,
    toCarry.flatMap((each) => [
      ...each.state.taps.map(undoing),
      ...carriedOver(each, seating.tables).map((tap) => ({ ...tap, id: randomUUID() })),
    ]),
  )
  await seatNextRound(tx, night)
}

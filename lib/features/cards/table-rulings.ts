import { randomUUID } from 'node:crypto'
import type { Transaction } from '@/lib/base/db/client'
import { carriedOver, type OtherSeats, seatedAs } from '@/lib/bunco/other-seats'
import type { PlayEvent } from '@/lib/bunco/play'
import { eventsOf } from '@/lib/bunco/play-log'
import type { NightAccess } from '@/lib/core/access/access'
import { appendEvents, writeSeating } from '@/lib/core/changes/play-log'
import { seatNextRound } from '@/lib/core/changes/rounds'
import type { NightRecord } from '@/lib/core/records/night'
import { readLog } from '@/lib/core/records/play-log'

function undoing({ id, round, table }: PlayEvent): PlayEvent {
  return { id: randomUUID(), round, table, kind: 'undo', of: id }
}

/** Every other result for that table goes, so that none which the losing one had replaced comes back. */
export async function keepResult(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  { round, table }: { round: number; table: number },
  resultId: string,
): Promise<void> {
  const others = eventsOf(await readLog(tx, night), round).filter(
    (event) => event.table === table && event.kind === 'result' && event.id !== resultId,
  )
  await appendEvents(tx, access, others.map(undoing))
}

/** Either the round's seats go back to the phone's, or the phone's taps are carried over to the round's. */
export async function settleSeats(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  other: OtherSeats,
  phoneIsRight: boolean,
): Promise<void> {
  const seating = (await readLog(tx, night)).rounds[other.round - 1] ?? { tables: [], sittingOut: [] }
  if (phoneIsRight) await writeSeating(tx, night, other.round, seatedAs(seating, other))
  else
    await appendEvents(tx, access, [
      ...other.state.taps.map(undoing),
      ...carriedOver(other, seating.tables).map((tap) => ({ ...tap, id: randomUUID() })),
    ])
  await seatNextRound(tx, night)
}

import { db } from '@/lib/base/db/client'
import { turnsToTheEnd } from '@/lib/bunco/sitting-out'
import type { NightAccess } from '@/lib/core/access/access'
import { type NightRecord, roomAt } from '@/lib/core/records/night'
import { readLog } from '@/lib/core/records/play-log'
import { readTurns } from '@/lib/core/records/sitting-out'

/** Who sits out each round: as it was for those that have been seated, and as it will be for the rest. */
export async function listTurns(
  { groupId }: NightAccess<'see-invitation'>,
  night: NightRecord,
): Promise<string[][]> {
  const order = await readTurns(db(), { ...night, groupId })
  const { rounds } = await readLog(db(), night)
  return turnsToTheEnd(
    order,
    roomAt(night, order.length).sittingOut,
    night.rounds,
    rounds.map(({ sittingOut }) => sittingOut),
  )
}

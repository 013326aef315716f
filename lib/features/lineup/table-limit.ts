import type { Transaction } from '@/lib/base/db/client'
import { typedRounds } from '@/lib/bunco/cards'
import type { NightAccess, NightProof } from '@/lib/core/access/access'
import { changeNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { type NightRecord, presentAt } from '@/lib/core/records/night'
import { endsSittingOut } from '@/lib/core/records/night-results'
import { UNFINISHED } from '@/lib/core/records/night-summary'

async function clearRoundsSatOut(tx: Transaction, access: NightProof, night: NightRecord): Promise<void> {
  await tx.scorecard.updateMany({
    where: { groupId: night.groupId, nightId: night.id, satOut: { not: null } },
    data: { satOut: null },
  })
  for (const { player, sources } of night.attendees) {
    const before = typedRounds(sources)?.satOut
    if (before)
      await recordHistory(tx, access, { subject: `${player.name}’s rounds sat out`, before: `${before}` })
    for (const totals of [sources.hostess, sources.player]) if (totals) totals.satOut = null
  }
}

/** Null for as many tables as the players need, with ghosts. */
export async function writeTableLimit(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  tableLimit: number | null,
): Promise<void> {
  await tx.night.update({ where: { id: night.id }, data: { tableLimit } })
  await noteWrite(tx, access, 'tables', night.id, { tableLimit: night.tableLimit })
  if (endsSittingOut(night, tableLimit)) await clearRoundsSatOut(tx, access, night)
  const said = (limit: number | null): string => (limit === null ? 'as many as needed' : `at most ${limit}`)
  await recordHistory(tx, access, {
    subject: 'Tables',
    before: said(night.tableLimit),
    after: said(tableLimit),
  })
  night.tableLimit = tableLimit
}

export function limitTables(access: NightAccess<'record-night'>, tableLimit: number | null): Promise<void> {
  return changeNight(access, UNFINISHED, (tx, night) => writeTableLimit(tx, access, night, tableLimit))
}

/**
 * Once the seats are drawn, latecomers who find every table full take turns sitting out, until the hostess opens
 * another. Otherwise a thirteenth player would bring three ghosts with her.
 */
export async function makeRoomFor(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  latecomers: number,
): Promise<void> {
  const here = presentAt(night).length
  const tables = Math.ceil(here / 4)
  const leftOver = here + latecomers > 4 * tables ? (here + latecomers) % 4 : 0
  if (night.round > 0 && night.rules.partners && night.tableLimit === null && leftOver > 0)
    await writeTableLimit(tx, access, night, Math.max(1, Math.floor((here + latecomers) / 4)))
}

import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Import } from '@/lib/base/generated/client'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { writeAddress } from '@/lib/core/changes/move-house'
import { recordHistory } from '@/lib/core/history/record-history'
import { storedFilled } from '@/lib/core/records/stored-json'
import { takeOutNightsAndPlayers } from '@/lib/features/imports/unfinished'
import { describeRows } from '@/lib/features/imports/words'
import { describeDebtChange, watchingDebts } from '@/lib/features/kitty/consequences'

async function takeOut(tx: Transaction, access: Access<'manage-group'>, record: Import): Promise<void> {
  const { groupId } = access
  await takeOutNightsAndPlayers(tx, record)
  for (const { playerId, field, value } of storedFilled.parse(record.filled)) {
    const player = await tx.player.findFirst({ where: { groupId, id: playerId, [field]: value } })
    if (player && field === 'address') await writeAddress(tx, access, player, '')
    else if (player) await tx.player.update({ where: { id: playerId }, data: { [field]: null } })
  }
  for (const { id, startsOn, endsOn } of await tx.season.findMany({
    where: { groupId, id: { in: record.seasonIds }, payments: { none: {} } },
  })) {
    if ((await tx.night.count({ where: { groupId, date: { gte: startsOn, lte: endsOn } } })) === 0)
      await tx.season.delete({ where: { id } })
  }
  // The import's seasons may have taken the place of the group's only one.
  if ((await tx.season.count({ where: { groupId } })) === 0)
    await ensureSeasons(tx, groupId, [access.group.today])
}

export function undoImport(access: Access<'manage-group'>, importId: string): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const record = await tx.import.findFirst({ where: { groupId, id: importId } })
    if (!record) throw new Refusal('done-already', 'That import has already been undone.')
    const { changes } = await watchingDebts(tx, access, () => takeOut(tx, access, record))
    const paidOut = changes.find(({ line }) => line.paid !== 0)
    if (paidOut)
      throw new Refusal(
        'has-money',
        `${paidOut.book.title} were paid on these results. Undo those payments first.`,
      )
    access.ask?.({
      title: 'Take out what this import added?',
      consequences: [
        `It added ${record.summary}. Whatever has been changed or used since stays.`,
        ...changes.map(describeDebtChange),
      ],
      yes: 'Yes, take it out',
    })
    await tx.import.delete({ where: { id: importId } })
    await recordHistory(tx, access, { subject: 'Import undone', after: record.summary })
    const kept = describeRows(
      await tx.night.count({ where: { groupId, id: { in: record.nightIds } } }),
      await tx.player.count({ where: { groupId, id: { in: record.playerIds } } }),
    )
    return kept ? `Undone, except for ${kept} that have been changed or used since.` : 'The import is undone.'
  })
}

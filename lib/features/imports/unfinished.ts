// A long import would hold the embedded database's one connection, so there it is stored in steps.
import { WHOLE_GROUP_TIMEOUT } from '@/lib/base/db/batches'
import { db, type Transaction } from '@/lib/base/db/client'
import { reasonFor } from '@/lib/base/errors/fatal'
import type { Import } from '@/lib/base/generated/client'
import { recordHistory } from '@/lib/core/history/record-history'
import { WITHOUT_RECORD } from '@/lib/core/roster/no-record'
import { IS_IN } from '@/lib/core/roster/queries'

/** An import gets its summary with its last step. */
export const UNFINISHED = { summary: '' }

const NONE = { none: {} }

/** Never a night that has been changed since, or a player who has taken part. */
export async function takeOutNightsAndPlayers(
  tx: Transaction,
  { groupId, nightIds, playerIds }: Import,
): Promise<void> {
  const untouched = { groupId, id: { in: nightIds }, history: NONE, payments: NONE }
  await tx.scorecard.deleteMany({ where: { groupId, attendee: { night: untouched } } })
  await tx.player.deleteMany({ where: { groupId, guestNight: untouched } })
  await tx.night.deleteMany({ where: untouched })
  await tx.player.deleteMany({
    where: { groupId, id: { in: playerIds }, ...WITHOUT_RECORD, NOT: IS_IN, subAsks: NONE },
  })
}

/** After a step has failed, and whenever the database is opened, so that an import is all or nothing. */
export async function takeOutUnfinishedImports(): Promise<void> {
  for (const record of await db().import.findMany({ where: UNFINISHED }))
    await db()
      .$transaction(async (tx) => {
        await takeOutNightsAndPlayers(tx, record)
        await tx.import.delete({ where: { id: record.id } })
        await recordHistory(
          tx,
          { groupId: record.groupId, actor: 'Head Table', linkId: null },
          { subject: 'An import that was cut short', after: 'taken out again' },
        )
      }, WHOLE_GROUP_TIMEOUT)
      .catch((error: unknown) =>
        console.error(`An unfinished import could not be taken out: ${reasonFor(error)}`),
      )
}

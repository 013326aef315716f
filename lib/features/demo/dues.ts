import { db } from '@/lib/base/db/client'
import { authorize, ownPlayerId } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { createCollection, setFinished } from '@/lib/features/collections/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { requireFund } from '@/lib/features/kitty/funds'
import { settleFund, takePartOfDues } from '@/lib/features/kitty/mutations'

/** One was let off, and one paid half. Finishing has written off the rest of hers. */
export async function collectDues(organizer: Viewer, season: { id: string; name: string }): Promise<void> {
  const keeper = authorize(organizer, 'see-group')
  const id = await createCollection(authorize(organizer, 'keep-kitty'), {
    kind: 'dues',
    name: `Dues for ${season.name}`,
    amount: 1000,
    seasonId: season.id,
    collectorId: ownPlayerId(keeper),
  })
  const { book } = await requireFund(db(), keeper, id)
  const [letOff, halfPaid, ...others] = book.lines.flatMap(({ player }) => player ?? []).reverse()
  for (const player of others) await settleFund(keeper, id, settlingAll(book, 'buy-ins', player))
  if (halfPaid) await takePartOfDues(keeper, id, halfPaid, 500)
  if (letOff) await settleFund(keeper, id, { ...settlingAll(book, 'buy-ins', letOff), writeOff: true })
  await setFinished(keeper, id, true)
}

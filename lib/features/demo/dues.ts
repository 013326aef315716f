import { db } from '@/lib/base/db/client'
import { authorize, ownPlayerId } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { createCollection, setFinished } from '@/lib/features/collections/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { requireFund } from '@/lib/features/kitty/funds'
import { settleFund } from '@/lib/features/kitty/mutations'

/** All but one have paid, and finishing has written off hers. */
export async function collectDues(organizer: Viewer, season: { id: string; name: string }): Promise<void> {
  const keeper = authorize(organizer, 'see-group')
  const id = await createCollection(authorize(organizer, 'manage-group'), {
    kind: 'dues',
    name: `Dues for ${season.name}`,
    amount: 1000,
    seasonId: season.id,
    collectorId: ownPlayerId(keeper),
  })
  const { book } = await requireFund(db(), keeper, id)
  for (const { player } of book.lines.slice(0, -1))
    await settleFund(keeper, id, settlingAll(book, 'buy-ins', player))
  await setFinished(keeper, id, true)
}

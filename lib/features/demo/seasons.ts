import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleSeason } from '@/lib/features/kitty/mutations'
import { createOtherEntry } from '@/lib/features/kitty/other-money'
import { findSeasonBook } from '@/lib/features/kitty/queries'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { createChampion, writePublicLink } from '@/lib/features/story/mutations'
import { collectDues } from './dues'

/** Every season has prizes, and those that are over have been finished and paid. */
export async function wrapUpSeasons(organizer: Viewer): Promise<void> {
  const [access, reader] = [authorize(organizer, 'manage-group'), authorize(organizer, 'see-group')]
  const [keeper, seasons] = [authorize(organizer, 'keep-kitty'), await listSeasons(access)]
  await createOtherEntry(keeper, { amount: 4000, note: 'Cash we started with' })
  await createOtherEntry(keeper, { amount: -1250, note: 'New dice and a louder bell' })
  await createChampion(access, { season: `${Number(seasons.at(-1)?.name) - 1}`, name: 'Dot Hale' })
  await writePublicLink(access, true)
  if (seasons[0]) await collectDues(organizer, seasons[0])
  for (const { id, to } of seasons) {
    await writeSeasonPrizes(access, {
      seasonId: id,
      ties: 'split',
      amounts: { champion: 4000, second: 2000, buncos: 1500 },
    })
    if (to >= access.group.today) continue
    await writeSeasonEnd(access, id, to)
    await settleSeason(
      keeper,
      id,
      settlingAll(await findSeasonBook(reader, await readSeasonResult(db(), access.group, id)), 'payouts'),
    )
  }
}

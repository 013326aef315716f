import { authorize } from '@/lib/auth/access'
import type { Viewer } from '@/lib/auth/viewer'
import { db } from '@/lib/db/client'
import { settlingAll } from '@/lib/kitty/books'
import { createOtherEntry, settleSeason } from '@/lib/kitty/mutations'
import { findSeasonBook } from '@/lib/kitty/queries'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/seasons/finish'
import { listSeasons } from '@/lib/seasons/queries'
import { readSeasonResult } from '@/lib/standings/result'
import { createChampion, writePublicLink } from '@/lib/story/mutations'

/** Every season has prizes, and those that are over have been finished and paid. */
export async function wrapUpSeasons(organizer: Viewer): Promise<void> {
  const [access, reader] = [authorize(organizer, 'manage-group'), authorize(organizer, 'see-group')]
  const seasons = await listSeasons(access)
  await createOtherEntry(access, { amount: 4000, note: 'Cash we started with' })
  await createOtherEntry(access, { amount: -1250, note: 'New dice and a louder bell' })
  await createChampion(access, { season: `${Number(seasons.at(-1)?.name) - 1}`, name: 'Dot Hale' })
  await writePublicLink(access, true)
  for (const { id, to } of seasons) {
    await writeSeasonPrizes(access, {
      seasonId: id,
      ties: 'split',
      amounts: { champion: 4000, second: 2000, buncos: 1500 },
    })
    if (to >= access.group.today) continue
    await writeSeasonEnd(access, id, to)
    await settleSeason(
      access,
      id,
      settlingAll(await findSeasonBook(reader, await readSeasonResult(db(), access.group, id)), 'payouts'),
    )
  }
}

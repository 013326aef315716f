import type { Transaction } from '@/lib/base/db/client'
import { formatMoney } from '@/lib/base/text/money'
import { namesOf } from '@/lib/base/text/words'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import type { SeasonRecord } from '@/lib/core/records/season'
import { championsOf, hasEnded, readSeasonResult, type SeasonResult } from '@/lib/core/records/season-result'

/** Cards that are added later cannot then crown someone else by changing what the season goes by. */
export async function freezeRanking(tx: Transaction, group: GroupRecord, id: string): Promise<void> {
  const { season, played } = await readSeasonResult(tx, group, id)
  if (played.length > 0) await tx.season.update({ where: { id }, data: { rankedBy: season.rankedBy } })
}

function describeChampions(result: SeasonResult): string {
  return namesOf(championsOf(result)) || 'nobody'
}

function prizeChanges(before: SeasonResult, after: SeasonResult, currency: string): string[] {
  const names = new Map([...before.members, ...after.members].map(({ player, name }) => [player, name]))
  return [...names].flatMap(([player, name]) => {
    const [was, is] = [before, after].map(({ settlement }) =>
      formatMoney(settlement.paid.get(player) ?? 0, currency),
    )
    return was === is ? [] : `${name}’s prize becomes ${is}, not ${was}.`
  })
}

/** Does the work, and asks first if it gives a season that is over another champion, or changes prizes once some are paid. */
export async function askingIfResultChanges(
  tx: Transaction,
  access: Access<'manage-group'>,
  season: SeasonRecord,
  work: () => Promise<unknown>,
): Promise<void> {
  const { group } = access
  const before = hasEnded(season, group.today) && (await readSeasonResult(tx, group, season.id))
  await work()
  if (!before) return
  if (season.plannedEnd) await freezeRanking(tx, group, season.id)
  const after = await readSeasonResult(tx, group, season.id)
  const [was, is] = [before, after].map(describeChampions)
  const isPaid = (await tx.payment.count({ where: { groupId: group.id, seasonId: season.id } })) > 0
  const consequences = [
    ...(was === is ? [] : [`Its champion becomes ${is}, not ${was}.`]),
    ...(isPaid ? prizeChanges(before, after, group.currency) : []),
  ]
  if (consequences.length > 0)
    access.ask?.({
      title: `Change ${season.name}, now that it is over?`,
      consequences,
      yes: 'Yes, change it',
    })
}

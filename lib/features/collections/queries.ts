import { db } from '@/lib/base/db/client'
import { covers, type DateRange } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import { readFunds } from '@/lib/features/kitty/funds'
import { type Total, totalsOf } from '@/lib/features/kitty/totals'

/** With a season, only that season's. */
export async function listTotals(access: Access<'see-group'>, season?: DateRange): Promise<Total[]> {
  const totals = await totalsOf(db(), access, await readFunds(db(), access), season)
  return totals.filter(
    ({ collection: { kind, date }, raised, spent }) =>
      !season || (kind === 'share' ? raised + spent > 0 : covers(season, date)),
  )
}

export async function findTotal(
  access: Access<'see-group' | 'run-night' | 'work-the-door'>,
  where: { id: string } | { nightId: string },
): Promise<Total | undefined> {
  return (await totalsOf(db(), access, await readFunds(db(), access, where)))[0]
}

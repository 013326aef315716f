import { db } from '@/lib/base/db/client'
import { readHandOvers } from '@/lib/features/kitty/holdings'
import { describeHandOver } from '@/lib/features/kitty/words'
import { groupPath } from '@/lib/web/paths'
import { type LetterOf, type NoticeKind, ROUTINE } from './kind'
import { toPlayer } from './recipients'

type CashHanded = LetterOf<'cash-handed'>

/** To whoever gave or took the cash and did not record it. One that is undone is mentioned only if she had been told of it. */
export const CASH_HANDED: NoticeKind<CashHanded> = {
  ...ROUTINE,
  waitsMinutes: 5,
  write: toPlayer<CashHanded>(async ({ handOverId, playerId }, { group }) => {
    const handOver = (await readHandOvers(db(), group)).find(({ id }) => id === handOverId)
    if (!handOver) return false
    const [said, path] = [describeHandOver(handOver, group.currency), groupPath(group.id, 'kitty')]
    if (!handOver.undone)
      return {
        subject: 'The kitty’s cash',
        text: `${said}, says ${handOver.recordedBy}. If that is wrong, undo it in the kitty.`,
        path,
      }
    const sent = await db().notice.count({
      where: { playerId, sentAt: { not: null }, letter: { path: ['handOverId'], equals: handOverId } },
    })
    return sent > 0 && { subject: 'The kitty’s cash', text: `This entry has been undone: ${said}.`, path }
  }),
}

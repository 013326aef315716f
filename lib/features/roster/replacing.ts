import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { formatDate } from '@/lib/base/text/dates'
import { listed } from '@/lib/base/text/words'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { lookalike } from '@/lib/core/roster/duplicates'
import { enrol } from '@/lib/core/roster/enrol'
import { onRoster, playerOnRoster } from '@/lib/core/roster/queries'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { describingDebts } from '@/lib/features/kitty/consequences'
import { passTurnsOn } from './coming-nights'
import { becomeMember, retire } from './mutations'
import type { Replacement } from './schema'

/** The sub who was picked, or someone new. Someone new who is said to be listed already is that player. */
async function successorIn(
  tx: Transaction,
  access: Access<'manage-group'>,
  { subId, name, phone, duplicates }: Replacement,
): Promise<Player> {
  const person = { name, phone, email: null }
  const roster = await tx.player.findMany({ where: onRoster(access.groupId) })
  const successor = subId
    ? roster.find(({ id }) => id === subId)
    : ((await enrol(tx, access, [person], 'sub', duplicates))[0] ?? lookalike(person, roster))
  if (successor?.role !== 'sub' || successor.retiredAt)
    throw new Refusal('not-on-roster', 'Choose a sub, or someone new.', 'subId')
  return successor
}

/** One retires, and the other is a member with her turns at hosting. Answers with the new member's id. */
export function replaceMember(access: Access<'manage-group'>, replacement: Replacement): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const leaver = await playerOnRoster(tx, groupId, replacement.playerId)
    if (leaver.role !== 'member' || leaver.retiredAt)
      throw new Refusal('not-on-roster', `${leaver.name} is no longer a member.`)
    const successor = await successorIn(tx, access, replacement)
    const question = {
      title: `${successor.name} takes ${leaver.name}’s place?`,
      yes: 'Yes, make the change',
      watch: describingDebts,
    }
    await withConsequences(tx, access, question, async (say) => {
      say(`${leaver.name} retires. Her results stay, and her link stops working.`)
      await becomeMember(tx, access, successor, say)
      const days = (await passTurnsOn(tx, access, leaver.id, successor.id)).map((date) =>
        formatDate(date, 'day'),
      )
      if (days.length > 0) say(`${successor.name} will host on ${listed(days)}.`)
      await retire(tx, access, leaver, say)
    })
    await announceAccessChange(tx, groupId)
    await recordHistory(
      tx,
      access,
      { subject: leaver.name, aboutId: leaver.id, before: 'member', after: 'retired' },
      { subject: successor.name, aboutId: successor.id, after: `a member, in place of ${leaver.name}` },
    )
    return successor.id
  })
}

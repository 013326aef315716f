import { isDeepStrictEqual } from 'node:util'
import { db } from '@/lib/base/db/client'
import { PRESETS } from '@/lib/bunco/presets'
import { FIRST_HOUSE, FULL_NIGHT, planFor } from '@/lib/bunco/stakes'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { insertCollection } from '@/lib/features/collections/mutations'
import { writeShare } from '@/lib/features/collections/shares'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { insertOtherEntry, OPENING_BALANCE } from '@/lib/features/kitty/other-money'
import type { OpeningBalance, StakesChoice } from './schema'

/** She is asked first only if it would replace something that she has chosen. */
export async function chooseStakes(
  access: Access<'manage-group'>,
  { preset, stakes, buyIn }: StakesChoice,
): Promise<void> {
  const { group, groupId } = access
  const members = await db().player.count({ where: { groupId, role: 'member', retiredAt: null } })
  const { rules, prizePlan } = PRESETS[preset]
  const house = {
    rules,
    prizePlan: planFor(prizePlan, stakes, buyIn ?? 0, members < 4 ? FULL_NIGHT : members),
  }
  const isInUse = (other: typeof house): boolean =>
    isDeepStrictEqual([other.rules, other.prizePlan], [group.rules, group.prizePlan])
  if (isInUse(FIRST_HOUSE))
    // Listed as changes, a first choice would put money in the history of a group that has never had any.
    return changeGroup(access, async (tx) => {
      await tx.group.update({ where: { id: groupId }, data: house })
      await recordHistory(tx, access, { subject: 'House rules', after: PRESETS[preset].name })
    })
  if (!isInUse(house))
    access.ask?.({
      title: 'Replace your rules and prizes?',
      consequences: [
        'The ones that you chose before are replaced. Nights that have been played stay as they are.',
      ],
      yes: 'Yes, replace them',
    })
  await reviseGroupRules(access, house)
}

/** The party's part goes to the share of each pot that is running, or else starts one. */
export function recordOpeningBalance(
  access: Access<'keep-kitty'>,
  { amount, forParty, each }: OpeningBalance,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const rest = amount - (forParty ?? 0)
    if (rest > 0) await insertOtherEntry(tx, access, { amount: rest, note: OPENING_BALANCE })
    if (!forParty && !each) return
    const running = await tx.collection.findFirst({
      where: { groupId: group.id, kind: 'share', finished: false },
      orderBy: { id: 'asc' },
    })
    if (running && each) await writeShare(tx, access, group, running, { each })
    const collectionId =
      running?.id ??
      (await insertCollection(tx, access, group, {
        kind: 'share',
        name: 'The party',
        collectorId: null,
        each,
      }))
    if (forParty)
      await insertOtherEntry(tx, access, { collectionId, amount: forParty, note: OPENING_BALANCE })
  })
}

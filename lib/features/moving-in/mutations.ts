import { isDeepStrictEqual } from 'node:util'
import { db } from '@/lib/base/db/client'
import { PRESETS } from '@/lib/bunco/presets'
import { FIRST_HOUSE, FULL_NIGHT, planFor } from '@/lib/bunco/stakes'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { createOtherEntry } from '@/lib/features/kitty/entries'
import type { StakesChoice } from './schema'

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

export async function recordOpeningBalance(access: Access<'manage-group'>, amount: number): Promise<void> {
  if (amount > 0) await createOtherEntry(access, { amount, note: 'What we started with' })
}

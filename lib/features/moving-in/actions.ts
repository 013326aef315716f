'use server'

import { hasBuyIn } from '@/lib/bunco/stakes'
import { authorize } from '@/lib/core/access/access'
import { createPlayers } from '@/lib/features/roster/mutations'
import { newPlayersSchema } from '@/lib/features/roster/schema'
import { groupAction } from '@/lib/web/action'
import { movingInPath } from '@/lib/web/paths'
import { chooseStakes, recordOpeningBalance } from './mutations'
import { stakesSchema, openingBalanceSchema } from './schema'

export const startWithPlayers = groupAction(
  newPlayersSchema.omit({ role: true }),
  async (viewer, players) => {
    await createPlayers(authorize(viewer, 'manage-group'), { ...players, role: 'member' })
    return { goTo: movingInPath(viewer.group.id, 'hosts') }
  },
)

export const startWithStakes = groupAction(
  stakesSchema,
  async (viewer, choice) => {
    await chooseStakes(authorize(viewer, 'manage-group'), choice)
    return { goTo: movingInPath(viewer.group.id, hasBuyIn(choice.stakes) ? 'kitty' : 'link') }
  },
  { asks: 'start-with-stakes' },
)

export const startWithKitty = groupAction(openingBalanceSchema, async (viewer, balance) => {
  await recordOpeningBalance(authorize(viewer, 'keep-kitty'), balance)
  return { goTo: movingInPath(viewer.group.id, 'link') }
})

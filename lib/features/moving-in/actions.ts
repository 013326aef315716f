'use server'

import { hasBuyIn } from '@/lib/bunco/stakes'
import { createPlayers } from '@/lib/features/roster/mutations'
import { newPlayersSchema } from '@/lib/features/roster/schema'
import { groupAction } from '@/lib/web/action'
import { movingInPath } from '@/lib/web/paths'
import { chooseStakes, recordOpeningBalance } from './mutations'
import { openingBalanceSchema, stakesSchema } from './schema'

export const startWithPlayers = groupAction(
  'manage-group',
  newPlayersSchema.omit({ role: true }),
  async (access, players) => {
    await createPlayers(access, { ...players, role: 'member' })
    return { goTo: movingInPath(access.groupId, 'hosts') }
  },
)

export const startWithStakes = groupAction(
  'manage-group',
  stakesSchema,
  async (access, choice) => {
    await chooseStakes(access, choice)
    return { goTo: movingInPath(access.groupId, hasBuyIn(choice.stakes) ? 'kitty' : 'link') }
  },
  { asks: 'start-with-stakes' },
)

export const startWithKitty = groupAction('keep-kitty', openingBalanceSchema, async (access, balance) => {
  await recordOpeningBalance(access, balance)
  return { goTo: movingInPath(access.groupId, 'link') }
})

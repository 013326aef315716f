'use server'

import { z } from 'zod'
import { money } from '@/lib/base/forms/fields'
import { hasBuyIn } from '@/lib/bunco/stakes'
import { authorize } from '@/lib/core/access/access'
import { createPlayers } from '@/lib/features/roster/mutations'
import { newPlayersSchema } from '@/lib/features/roster/schema'
import { groupAction } from '@/lib/web/action'
import { movingInPath } from '@/lib/web/paths'
import { chooseStakes, recordOpeningBalance } from './mutations'
import { stakesSchema } from './schema'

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

export const startWithKitty = groupAction(
  ({ currency }) => z.object({ amount: money(currency) }),
  async (viewer, { amount }) => {
    await recordOpeningBalance(authorize(viewer, 'manage-group'), amount)
    return { goTo: movingInPath(viewer.group.id, 'link') }
  },
)

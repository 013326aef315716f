'use server'

import { z } from 'zod'
import { NO_ACCESS } from '@/lib/auth/access'
import { signInWith } from '@/lib/auth/session'
import { action } from '@/lib/forms/action'
import { choice } from '@/lib/forms/fields'
import { Refusal } from '@/lib/forms/refusal'
import { groupPath } from '@/lib/site/paths'
import { runtime } from '@/lib/site/runtime'

export const enterDemo = action(
  z.object({ role: choice(['organizer', 'hostess', 'member', 'sub']) }),
  async ({ role }) => {
    const { demo } = runtime()
    if (!demo) throw new Refusal(NO_ACCESS)
    const player = demo.players.find((entry) => entry.role === role)
    const { email, password } = demo.organizer
    await signInWith(player ? { token: player.token } : { email, password }, { alone: true })
    return { goTo: groupPath(demo.groupId) }
  },
)

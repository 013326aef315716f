'use server'

import { z } from 'zod'
import { choice } from '@/lib/base/forms/fields'
import { runtime } from '@/lib/base/runtime/runtime'
import { noAccess } from '@/lib/core/access/access'
import { action } from '@/lib/web/action'
import { groupPath } from '@/lib/web/paths'
import { signInWith } from '@/lib/web/session'

export const enterDemo = action(
  z.object({ role: choice(['organizer', 'hostess', 'member', 'sub']) }),
  async ({ role }) => {
    const { demo } = runtime()
    if (!demo) throw noAccess()
    const player = demo.players.find((entry) => entry.role === role)
    const { email, password } = demo.organizer
    await signInWith(
      player ? { groupId: demo.groupId, kind: 'personal', token: player.token } : { email, password },
      { alone: true },
    )
    return { goTo: groupPath(demo.groupId) }
  },
)

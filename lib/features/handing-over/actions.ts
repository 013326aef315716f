'use server'

import { Refusal } from '@/lib/base/errors/refusal'
import { checkbox } from '@/lib/base/forms/fields'
import { hasNewsOfPlan } from '@/lib/core/told/told'
import { nightAction } from '@/lib/web/action'
import { ownPathAfterHosting, pathAfterChange } from '@/lib/web/after-change'
import { nightSchema } from '@/lib/web/night-schemas'
import { nightPath } from '@/lib/web/paths'
import { handOver, takeNightOver } from './mutations'
import { handOverSchema } from './schema'

export const handOverNight = nightAction(
  'run-night',
  nightSchema.extend({ ...handOverSchema.shape, asksEveryone: checkbox }),
  async (access, { nightId, asksEveryone, ...handing }) => {
    if (!asksEveryone && !handing.hostessId)
      throw new Refusal('needs-hostess', 'Choose who will host.', 'hostessId')
    await handOver(access, asksEveryone ? { ...handing, hostessId: null } : handing)
    const mustTell = await hasNewsOfPlan(access.group, nightId)
    return {
      goTo:
        (await ownPathAfterHosting(access)) ??
        nightPath({ groupId: access.groupId, id: nightId }, mustTell ? 'tell?about=hand-over' : 'sub'),
    }
  },
  { asks: 'hand-over-night' },
)

export const takeOverNight = nightAction(
  'offer-to-host',
  nightSchema,
  async (access) => {
    await takeNightOver(access)
    return { goTo: await pathAfterChange(access) }
  },
  { asks: 'take-over-night' },
)

'use server'

import { Refusal } from '@/lib/base/errors/refusal'
import { checkbox } from '@/lib/base/forms/fields'
import { authorizeAt } from '@/lib/core/access/access'
import { hasNewsOfPlan } from '@/lib/core/told/told'
import { groupAction } from '@/lib/web/action'
import { pathAfterChange, ownPathAfterHosting } from '@/lib/web/after-change'
import { nightSchema } from '@/lib/web/night-schemas'
import { nightPath } from '@/lib/web/paths'
import { handOver, takeNightOver } from './mutations'
import { handOverSchema } from './schema'

export const handOverNight = groupAction(
  nightSchema.extend({ ...handOverSchema.shape, asksEveryone: checkbox }),
  async (viewer, { nightId, asksEveryone, ...handing }) => {
    const access = await authorizeAt(viewer, nightId, 'run-night')
    if (!asksEveryone && !handing.hostessId)
      throw new Refusal('needs-hostess', 'Choose who will host.', 'hostessId')
    await handOver(access, asksEveryone ? { ...handing, hostessId: null } : handing)
    const mustTell = await hasNewsOfPlan(viewer.group, nightId)
    return {
      goTo:
        (await ownPathAfterHosting(access)) ??
        nightPath({ groupId: viewer.group.id, id: nightId }, mustTell ? 'tell?about=hand-over' : 'sub'),
    }
  },
  { asks: 'hand-over-night' },
)

export const takeOverNight = groupAction(
  nightSchema,
  async (viewer, { nightId }) => {
    const access = await authorizeAt(viewer, nightId, 'offer-to-host')
    await takeNightOver(access)
    return { goTo: await pathAfterChange(access) }
  },
  { asks: 'take-over-night' },
)

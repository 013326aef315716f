'use server'

import { PRESETS } from '@/lib/bunco/presets'
import { usesMoney } from '@/lib/bunco/prizes'
import { planFor } from '@/lib/bunco/stakes'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { viewerAction } from '@/lib/web/action'
import { groupPath, nightPath } from '@/lib/web/paths'
import { type HouseChange, reviseGroupRules, reviseNightRules } from './mutations'
import { presetSchema, prizePlanSchema, rulesSchema } from './schema'

async function revise(
  viewer: Viewer,
  { nightId, ...change }: HouseChange & { nightId: string | null },
): Promise<{ goTo: string }> {
  const groupId = viewer.group.id
  if (nightId === null) {
    await reviseGroupRules(authorize(viewer, 'manage-group'), change)
    return { goTo: groupPath(groupId, 'rules') }
  }
  await reviseNightRules(await authorizeAt(viewer, nightId, 'run-night'), change)
  return { goTo: nightPath({ groupId, id: nightId }, change.form) }
}

export const saveRules = viewerAction(rulesSchema, (viewer, typed) =>
  revise(viewer, { ...typed, form: 'rules' }),
)

export const savePrizePlan = viewerAction(prizePlanSchema, (viewer, typed) =>
  revise(viewer, { ...typed, form: 'prizes' }),
)

export const applyPreset = viewerAction(
  presetSchema,
  (viewer, { preset }) => {
    authorize(viewer, 'manage-group').ask?.({
      title: `Start again from ${PRESETS[preset].name}?`,
      consequences: [
        'All your rules and prizes are replaced by this preset’s. Nights that have been played stay as they are.',
      ],
      yes: 'Yes, start again',
    })
    const [{ rules, prizePlan }, now] = [PRESETS[preset], viewer.group.prizePlan]
    // A preset brings no money to a group that has none.
    const kept = usesMoney(now) ? prizePlan : planFor(prizePlan, now.bringsGifts ? 'own-gifts' : 'fun', 0)
    return revise(viewer, { nightId: null, rules, prizePlan: kept })
  },
  { asks: 'apply-preset' },
)

'use server'

import { authorizeAt } from '@/lib/auth/access'
import { groupAction } from '@/lib/forms/action'
import { writeDecision } from './mutations'
import { decisionSchema } from './schema'

export const decidePrize = groupAction(decisionSchema, async (viewer, { nightId, ...decision }) => {
  await writeDecision(await authorizeAt(viewer, nightId, 'record-night'), decision)
})

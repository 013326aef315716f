'use server'

import { authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { attendeeSchema } from '@/lib/web/night-schemas'
import { nightPath, revealPath } from '@/lib/web/paths'
import { acceptPartCard, finishNight, writeDecision } from './mutations'
import { closingSchema, decisionSchema, showOfHandsSchema } from './schema'
import { closeByShowOfHands } from './show-of-hands'

export const decidePrize = groupAction(decisionSchema, async (viewer, { nightId, ...decision }) => {
  await writeDecision(await authorizeAt(viewer, nightId, 'record-night'), decision)
})

export const nameTheWinners = groupAction(showOfHandsSchema, async (viewer, { nightId, ...named }) => {
  const isClosed = await closeByShowOfHands(await authorizeAt(viewer, nightId, 'record-night'), named)
  const night = { groupId: viewer.group.id, id: nightId }
  return { goTo: isClosed ? revealPath(night) : nightPath(night, 'prizes') }
})

export const acceptCardAsItIs = groupAction(attendeeSchema, async (viewer, { nightId, playerId }) => {
  await acceptPartCard(await authorizeAt(viewer, nightId, 'record-night'), playerId)
})

export const closeNight = groupAction(closingSchema, async (viewer, { nightId, seen }) => {
  await finishNight(await authorizeAt(viewer, nightId, 'record-night'), seen)
  return { goTo: revealPath({ groupId: viewer.group.id, id: nightId }) }
})

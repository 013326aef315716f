'use server'

import { nightAction } from '@/lib/web/action'
import { attendeeSchema } from '@/lib/web/night-schemas'
import { nightPath, revealPath } from '@/lib/web/paths'
import { acceptPartCard, finishNight, writeDecision } from './mutations'
import { closingSchema, decisionSchema, showOfHandsSchema } from './schema'
import { closeByShowOfHands } from './show-of-hands'

export const decidePrize = nightAction('record-night', decisionSchema, (access, { nightId, ...decision }) =>
  writeDecision(access, decision),
)

export const nameTheWinners = nightAction(
  'record-night',
  showOfHandsSchema,
  async (access, { nightId, ...named }) => {
    const isClosed = await closeByShowOfHands(access, named)
    const night = { groupId: access.groupId, id: nightId }
    return { goTo: isClosed ? revealPath(night) : nightPath(night, 'prizes') }
  },
)

export const acceptCardAsItIs = nightAction('record-night', attendeeSchema, (access, { playerId }) =>
  acceptPartCard(access, playerId),
)

export const closeNight = nightAction('record-night', closingSchema, async (access, { nightId, seen }) => {
  await finishNight(access, seen)
  return { goTo: revealPath({ groupId: access.groupId, id: nightId }) }
})

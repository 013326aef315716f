'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { checkbox, id, optionalId, wholeNumber } from '@/lib/base/forms/fields'
import { LIMITS } from '@/lib/base/settings/limits'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import { findNight } from '@/lib/core/access/find-night'
import { handTraveler } from '@/lib/core/changes/traveler'
import { createPass } from '@/lib/core/links/make-link'
import { attendeeOf } from '@/lib/core/records/night'
import { describeRoom } from '@/lib/core/words/nights'
import { standInSchema } from '@/lib/features/lineup/schema'
import { enterStandIn } from '@/lib/features/lineup/stand-ins'
import { action, nightAction, viewerAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { nightPath, screenPath } from '@/lib/web/paths'
import { tryLink } from '@/lib/web/rate-guards'
import { signInWith } from '@/lib/web/session'
import { drawRound, setPaper, setPresence, setRounds, swapPlayers } from './mutations'
import { findRoom, replaceRoomToken } from './room-code'
import { roundSchema, seatSwapSchema } from './schema'
import { describeRefit } from './words'

export const drawTheSeats = nightAction('record-night', roundSchema, (access, { round }) =>
  drawRound(access, round),
)

export const swapTwoSeats = nightAction(
  'record-night',
  seatSwapSchema,
  async (access, { round, one, other }) => {
    await swapPlayers(access, round, one, other)
    return { message: 'Swapped.' }
  },
)

export const sayWhoIsHere = nightAction(
  'record-night',
  roundSchema.extend({ playerId: optionalId, left: checkbox, hasNotBegun: checkbox }),
  async (access, { round, playerId, left, hasNotBegun }) => {
    const refitted = await setPresence(access, round, playerId, left, { hasNotBegun })
    return { message: round > 0 ? describeRefit(refitted, hasNotBegun) : undefined }
  },
)

export const seatLatecomer = viewerAction(
  standInSchema.and(roundSchema.extend({ hasNotBegun: checkbox })),
  async (viewer, { round, hasNotBegun, ...standIn }) => {
    const access = await authorizeAt(viewer, standIn.nightId, 'record-night')
    await enterStandIn(access, standIn)
    const night = await findNight(authorize(viewer, 'enter-group'), standIn.nightId)
    // What the hostess said about the round on her screen says nothing of one that has been seated since.
    const isThatRound = hasNotBegun && night?.round === round
    const refitted = await setPresence(
      { ...access, submission: null },
      isThatRound ? round : null,
      null,
      false,
      { hasNotBegun: isThatRound },
    )
    return { message: [describeRefit(refitted, hasNotBegun), night && describeRoom(night)].join(' ') }
  },
)

export const changeRounds = nightAction(
  'record-night',
  roundSchema.extend({ rounds: wholeNumber(1, LIMITS.rounds) }),
  (access, { round, rounds }) => setRounds(access, round, rounds),
  { asks: 'change-rounds' },
)

export const switchScoring = nightAction(
  'record-night',
  nightSchema.extend({ onPaper: checkbox }),
  (access, { onPaper }) => setPaper(access, onPaper),
)

export const giveTraveler = nightAction(
  'record-night',
  nightSchema.extend({ playerId: optionalId }),
  async (access, { playerId }) => {
    await handTraveler(access, playerId)
    return { message: 'Saved.' }
  },
)

export const replaceRoomCode = nightAction('run-night', nightSchema, (access) => replaceRoomToken(access), {
  asks: 'replace-room-code',
})

/** With no player it is a television. */
export const enterRoom = action(
  z.object({ token: id, playerId: optionalId }),
  async ({ token, playerId }) => {
    const room = await tryLink(token, findRoom)
    if (!room) throw new Refusal('dead-link', 'This code no longer works. Ask the hostess for the new one.')
    const { link, night } = room
    if (playerId !== null && !attendeeOf(night, playerId))
      throw new Refusal('not-on-roster', 'That name is no longer on the list.')
    await signInWith(await createPass(link, playerId))
    return { goTo: playerId === null ? screenPath(night) : nightPath(night, 'play') }
  },
)

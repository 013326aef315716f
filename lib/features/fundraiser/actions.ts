'use server'

import { z } from 'zod'
import { checkbox, choice, id, line, optionalId, token } from '@/lib/base/forms/fields'
import { authorizeAt, holderProofAt } from '@/lib/core/access/access'
import { requireRoomInGroup } from '@/lib/core/access/quotas'
import { action, groupAction } from '@/lib/web/action'
import { attendeeSchema, nightSchema } from '@/lib/web/night-schemas'
import { ownPlacesPath, signUpPath } from '@/lib/web/paths'
import { countAgainstAddress, requireOpened } from '@/lib/web/rate-guards'
import { admitWalkIn, offerPlaces, setHere, strikeOff } from './door'
import { clearScreen, drawWinner, redraw } from './raffle'
import { rememberParty } from './remembering'
import { fundraiserSchema, placesSchema, walkInSchema } from './schema'
import { setPageUp, writeFundraiser } from './setting-up'
import { cancelParty, setOwnPlace, signUpGuests } from './signing-up'

export const saveFundraiser = groupAction(
  fundraiserSchema,
  async (viewer, { nightId, ...details }) => {
    await writeFundraiser(await authorizeAt(viewer, nightId, 'run-night'), details)
    return { message: 'Saved.' }
  },
  { asks: 'save-fundraiser' },
)

export const setSignUpPage = groupAction(
  nightSchema.extend({ up: checkbox }),
  async (viewer, { nightId, up }) => {
    await setPageUp(await authorizeAt(viewer, nightId, 'run-night'), up)
  },
  { asks: 'set-sign-up-page' },
)

/** It says nothing of the earlier booking, because whoever typed her details may not be her. */
const ONLY_ONCE =
  'Nothing new was booked, because each person signs up only once. To see your places, open this page on the phone that you used before, or ask whoever sent you the link. To bring more friends, sign them up under their own names.'

export const takePlaces = action(placesSchema, async ({ token, people }, submission) => {
  const link = await requireOpened(token, 'sign-up')
  await countAgainstAddress('taking a place')
  requireRoomInGroup(link.group)
  const party = await signUpGuests(holderProofAt(link, null, submission), people)
  if (!party) return { ok: false, message: ONLY_ONCE }
  await rememberParty(token, party)
  return { goTo: ownPlacesPath(token, party) }
})

export const giveUpPlaces = action(
  z.object({ token, party: id, onlyHerself: checkbox }),
  async ({ token, party, onlyHerself }, submission, ask) => {
    const guest = holderProofAt(await requireOpened(token, 'sign-up'), null, submission)
    await cancelParty({ ...guest, ask }, party, { onlyHerself })
    return { goTo: onlyHerself ? ownPlacesPath(token, party) : signUpPath(token) }
  },
  { asks: 'give-up-places' },
)

export const saveMyPlace = groupAction(
  nightSchema.extend({ wanted: checkbox }),
  async (viewer, { nightId, wanted }) => {
    await setOwnPlace(await authorizeAt(viewer, nightId, 'answer-for-herself'), wanted)
  },
  { asks: 'save-my-place' },
)

export const markAtTheDoor = groupAction(
  attendeeSchema.extend({ move: choice(['here', 'not-here', 'place', 'remove']) }),
  async (viewer, { nightId, playerId, move }) => {
    const access = await authorizeAt(viewer, nightId, 'work-the-door')
    if (move === 'place') await offerPlaces(access, playerId)
    else if (move === 'remove') await strikeOff(access, playerId)
    else await setHere(access, playerId, move === 'here')
  },
  { asks: 'mark-at-the-door' },
)

export const addWalkIn = groupAction(walkInSchema, async (viewer, { nightId, name, duplicates }) => {
  await admitWalkIn(await authorizeAt(viewer, nightId, 'work-the-door'), name, duplicates)
  return { message: `${name} is checked in.` }
})

export const drawAName = groupAction(
  nightSchema.extend({ prize: line('Say what the prize is.') }),
  async (viewer, { nightId, prize }) => {
    await drawWinner(await authorizeAt(viewer, nightId, 'record-night'), prize)
  },
)

/** With no draw, the big screen goes back to the game. */
export const drawAgain = groupAction(
  nightSchema.extend({ drawId: optionalId }),
  async (viewer, { nightId, drawId }) => {
    const access = await authorizeAt(viewer, nightId, 'record-night')
    await (drawId ? redraw(access, drawId) : clearScreen(access))
  },
  { asks: 'draw-again' },
)

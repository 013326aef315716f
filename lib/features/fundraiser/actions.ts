'use server'

import { z } from 'zod'
import { checkbox, choice, id, line, optionalId, token } from '@/lib/base/forms/fields'
import { holderProofAt } from '@/lib/core/access/access'
import { requireRoomInGroup } from '@/lib/core/access/quotas'
import { action, nightAction } from '@/lib/web/action'
import { attendeeSchema, nightSchema } from '@/lib/web/night-schemas'
import { ownPlacesPath, signUpPath } from '@/lib/web/paths'
import { countAgainstAddress, requireOpened } from '@/lib/web/rate-guards'
import { admitWalkIn, offerPlaces, setHere, removeFromFundraiser } from './door'
import { clearScreen, drawWinner, redraw } from './raffle'
import { rememberParty } from './remembering'
import { fundraiserSchema, placesSchema, walkInSchema } from './schema'
import { setPageUp, writeFundraiser } from './setting-up'
import { cancelParty, setOwnPlace, signUpGuests } from './signing-up'

export const saveFundraiser = nightAction(
  'run-night',
  fundraiserSchema,
  async (access, { nightId, ...details }) => {
    await writeFundraiser(access, details)
    return { message: 'Saved.' }
  },
  { asks: 'save-fundraiser' },
)

export const setSignUpPage = nightAction(
  'run-night',
  nightSchema.extend({ up: checkbox }),
  (access, { up }) => setPageUp(access, up),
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

export const saveMyPlace = nightAction(
  'answer-for-herself',
  nightSchema.extend({ wanted: checkbox }),
  (access, { wanted }) => setOwnPlace(access, wanted),
  { asks: 'save-my-place' },
)

export const markAtTheDoor = nightAction(
  'work-the-door',
  attendeeSchema.extend({ move: choice(['here', 'not-here', 'place', 'remove']) }),
  async (access, { playerId, move }) => {
    if (move === 'place') await offerPlaces(access, playerId)
    else if (move === 'remove') await removeFromFundraiser(access, playerId)
    else await setHere(access, playerId, move === 'here')
  },
  { asks: 'mark-at-the-door' },
)

export const addWalkIn = nightAction('work-the-door', walkInSchema, async (access, { name, duplicates }) => {
  await admitWalkIn(access, name, duplicates)
  return { message: `${name} is checked in.` }
})

export const drawAName = nightAction(
  'record-night',
  nightSchema.extend({ prize: line('Say what the prize is.') }),
  (access, { prize }) => drawWinner(access, prize),
)

/** With no draw, the big screen goes back to the game. */
export const drawAgain = nightAction(
  'record-night',
  nightSchema.extend({ drawId: optionalId }),
  (access, { drawId }) => (drawId ? redraw(access, drawId) : clearScreen(access)),
  { asks: 'draw-again' },
)

'use server'

import { z } from 'zod'
import { choice, email, id, line, optional, phone, text } from '@/lib/base/forms/fields'
import { allowed, authorize, holderProof } from '@/lib/core/access/access'
import { openGroupAddress } from '@/lib/core/links/open-link'
import { ROSTER_ROLES } from '@/lib/core/roster/enrol'
import { fillOwnContact } from '@/lib/features/roster/mutations'
import { action, groupAction, viewerAction } from '@/lib/web/action'
import { linkPathIn, takeDestination } from '@/lib/web/destination'
import { groupLinkPath, thenTo } from '@/lib/web/paths'
import { countAgainstAddress, requireOpened } from '@/lib/web/rate-guards'
import { answerClaim, changeGroupLink, GROUP_LINK_MOVES, markArrivalsSeen } from './admitting'
import { askByName, askToBeAdded, comeInAs } from './coming-in'
import { endWrongPhone, giveBackOwnName, replaceLink } from './ending'
import { arrive, heldToken, waitingPath } from './this-browser'

const name = line('Type your name.')

export const pickMyName = action(
  z.object({ token: id, playerId: id, to: text }),
  async ({ token, playerId, to }, submission) => {
    const link = await requireOpened(token, 'join')
    const access = holderProof(link, null, submission)
    const { admitted, goTo } = await arrive(link.group.id, to, (visit) => comeInAs(access, playerId, visit))
    return { goTo: admitted ? thenTo(groupLinkPath(token), to) : goTo }
  },
)

export const askToJoin = action(z.object({ token: id, name }), async ({ token, name }, submission) => {
  const link = await requireOpened(token, 'join')
  const { goTo } = await arrive(link.group.id, '', (visit) =>
    askToBeAdded(holderProof(link, null, submission), name, visit),
  )
  return { goTo }
})

export const askToComeIn = action(
  z.object({ groupId: id, name, to: text }),
  async ({ groupId, name, to }, submission) => {
    const link = await openGroupAddress(groupId)
    // A group that does not exist must look like one that does.
    if (!link)
      return countAgainstAddress('asking to come in').then(async () => ({
        goTo: await waitingPath(groupId, to),
      }))
    const { goTo } = await arrive(groupId, to, (visit) =>
      askByName(holderProof(link, null, submission), name, visit),
    )
    return { goTo }
  },
)

export const finishJoining = groupAction(
  'choose-own-reminders',
  z.object({ email: optional(email), phone: optional(phone), to: text }),
  async (access, { to, ...contact }) => {
    await fillOwnContact(access, contact)
    return { goTo: await takeDestination(access.groupId, to) }
  },
)

/** `back` is the link's page on which she picked the name. */
export const giveBackMyName = action(
  z.object({ groupId: id, back: text }),
  async ({ groupId, back }, submission, ask) => {
    const link = await openGroupAddress(groupId)
    if (link) await giveBackOwnName({ ...holderProof(link, null, submission), ask }, await heldToken(groupId))
    return {
      goTo: linkPathIn(back)
        ? `${linkPathIn(back)}?as=nobody`
        : await waitingPath(groupId, '', { asked: false }),
    }
  },
  { asks: 'give-back-my-name' },
)

export const signOutWrongPhone = groupAction(
  'manage-group',
  z.object({ phoneId: id }),
  async (access, { phoneId }) => {
    await endWrongPhone(access, phoneId)
    return { message: 'That phone is signed out.' }
  },
  { asks: 'sign-out-wrong-phone', takesAway: true },
)

export const replacePersonalLink = groupAction(
  'manage-group',
  z.object({ playerId: id }),
  (access, { playerId }) => replaceLink(access, playerId),
  { asks: 'replace-personal-link', takesAway: true },
)

export const setJoinLink = groupAction(
  'manage-group',
  z.object({ move: choice(GROUP_LINK_MOVES) }),
  (access, { move }) => changeGroupLink(access, move),
  { asks: 'set-join-link' },
)

export const confirmPhone = viewerAction(
  z.object({ phoneId: id, answer: choice(['in', 'no', ...ROSTER_ROLES]) }),
  async (viewer, { phoneId, answer }) => {
    await answerClaim(
      allowed(viewer, 'manage-group') ?? authorize(viewer, 'choose-own-reminders'),
      phoneId,
      answer === 'in' || answer === 'no' ? answer : { role: answer },
    )
  },
  { asks: 'confirm-phone' },
)

export const letInAs = groupAction(
  'manage-group',
  z.object({ phoneId: id, playerId: id }),
  (access, { phoneId, playerId }) => answerClaim(access, phoneId, { playerId }),
)

export const sayArrivalsAreRight = groupAction(
  'manage-group',
  z.object({ until: z.iso.datetime() }),
  (access, { until }) => markArrivalsSeen(access, new Date(until)),
)

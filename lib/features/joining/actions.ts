'use server'

import { z } from 'zod'
import { checkbox, choice, email, id, line, optional, phone, text } from '@/lib/base/forms/fields'
import { allowed, authorize, holderProof } from '@/lib/core/access/access'
import { openGroupAddress, openJoinLink } from '@/lib/core/access/shared-links'
import { ROSTER_ROLES } from '@/lib/core/roster/enrol'
import { fillOwnContact } from '@/lib/features/roster/mutations'
import { action, groupAction } from '@/lib/web/action'
import { takeDestination } from '@/lib/web/destination'
import { joinPath, thenTo } from '@/lib/web/paths'
import { requireLink, countAgainstAddress } from '@/lib/web/rate-guards'
import { answerKnock, freeName, giveBackOwnName, writeJoinLink } from './admitting'
import { arrive, ownDevice, waitingPath } from './arriving'
import { askByName, askToBeAdded, comeInAs } from './coming-in'

const name = line('Type your name.')

export const pickMyName = action(
  z.object({ token: id, playerId: id, to: text }),
  async ({ token, playerId, to }, submission) => {
    const link = await requireLink(token, openJoinLink)
    const access = holderProof(link, null, submission)
    const { admitted, goTo } = await arrive(link.group.id, to, (visit) => comeInAs(access, playerId, visit))
    return { goTo: admitted ? thenTo(joinPath(token), to) : goTo }
  },
)

export const askToJoin = action(z.object({ token: id, name }), async ({ token, name }, submission) => {
  const link = await requireLink(token, openJoinLink)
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
  z.object({ email: optional(email), phone: optional(phone), to: text }),
  async (viewer, { to, ...contact }) => {
    await fillOwnContact(authorize(viewer, 'choose-own-reminders'), contact)
    return { goTo: await takeDestination(viewer.group.id, to) }
  },
)

/** `token` is the group's link, where she is on its page. */
export const giveBackMyName = groupAction(
  z.object({ token: optional(text.pipe(id)) }),
  async (viewer, { token }) => {
    await giveBackOwnName(authorize(viewer, 'choose-own-reminders'), (await ownDevice(viewer.group.id)) ?? '')
    return { goTo: token ? joinPath(token) : await waitingPath(viewer.group.id, '', { asked: false }) }
  },
  { asks: 'give-back-my-name' },
)

export const freeAName = groupAction(
  z.object({ playerId: id }),
  async (viewer, { playerId }) => {
    await freeName(authorize(viewer, 'manage-group'), playerId)
  },
  { asks: 'free-a-name' },
)

export const setJoinLink = groupAction(
  z.object({ open: checkbox }),
  async (viewer, { open }) => {
    await writeJoinLink(authorize(viewer, 'manage-group'), open)
  },
  { asks: 'set-join-link' },
)

export const answerAKnock = groupAction(
  z.object({ knockId: id, answer: choice(['in', 'no', ...ROSTER_ROLES]) }),
  async (viewer, { knockId, answer }) => {
    await answerKnock(
      allowed(viewer, 'manage-group') ?? authorize(viewer, 'choose-own-reminders'),
      knockId,
      answer === 'in' || answer === 'no' ? answer : { role: answer },
    )
  },
)

export const letInAs = groupAction(
  z.object({ knockId: id, playerId: id }),
  async (viewer, { knockId, playerId }) => {
    await answerKnock(authorize(viewer, 'manage-group'), knockId, { playerId })
  },
)

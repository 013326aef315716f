'use server'

import { z } from 'zod'
import { checkbox, email, id, line, optional, optionalId, optionalLine } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { hasTrustedOrganizer } from '@/lib/core/outbox/reach'
import { action, groupAction } from '@/lib/web/action'
import { authorizeAccount } from '@/lib/web/current'
import { movingInPath } from '@/lib/web/paths'
import { createGroup, deleteGroup, updateGroup } from './mutations'
import { claimPlayer, createOrganizerLink, deleteOrganizerLink, deleteOrganizer } from './organizers'
import { groupDetailsSchema, newGroupSchema } from './schema'

export const startGroup = action(newGroupSchema, async (group, submission) => {
  const groupId = await createGroup(await authorizeAccount(), group, submission)
  return { goTo: movingInPath(groupId, group.people.length > 1 ? 'hosts' : 'players') }
})

export const saveGroup = groupAction(
  groupDetailsSchema,
  async (viewer, details) => {
    await updateGroup(authorize(viewer, 'manage-group'), details)
    return { message: 'Saved.' }
  },
  { asks: 'save-group' },
)

export const sayWhoIAm = groupAction(
  z.object({ playerId: optionalId, joins: checkbox }),
  async (viewer, { playerId, joins }) => {
    await claimPlayer(authorize(viewer, 'manage-group'), playerId, joins)
    return { message: 'Saved.' }
  },
)

export const inviteOrganizer = groupAction(
  z.object({ name: line('Type her name.'), email: optional(email) }),
  async (viewer, { name, email }) => {
    const access = authorize(viewer, 'manage-group')
    await createOrganizerLink(access, name, email)
    return {
      message:
        email && (await hasTrustedOrganizer(access.groupId))
          ? `The invitation is on its way to ${email}.`
          : `Now send ${name} her invitation.`,
    }
  },
)

export const withdrawOrganizerLink = groupAction(
  z.object({ invitationId: id }),
  async (viewer, { invitationId }) => {
    await deleteOrganizerLink(authorize(viewer, 'manage-group'), invitationId)
  },
)

export const removeOrganizer = groupAction(
  z.object({ accountId: id }),
  async (viewer, { accountId }) => {
    await deleteOrganizer(authorize(viewer, 'manage-group'), accountId)
    if (accountId === viewer.organizer?.id) return { goTo: '/' }
  },
  { asks: 'remove-organizer' },
)

export const deleteThisGroup = groupAction(
  z.object({ name: optionalLine }),
  async (viewer, { name }) => {
    await deleteGroup(authorize(viewer, 'manage-group'), name)
    return { goTo: '/' }
  },
  { takesAway: true },
)

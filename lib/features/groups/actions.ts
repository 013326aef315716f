'use server'

import { z } from 'zod'
import { checkbox, email, id, line, optional, optionalId, optionalLine } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { hasTrustedOrganizer } from '@/lib/core/outbox/reach'
import { action, groupAction, viewerAction } from '@/lib/web/action'
import { authorizeAccount } from '@/lib/web/current'
import { movingInPath } from '@/lib/web/paths'
import { createGroup, deleteGroup, updateGroup } from './mutations'
import { claimPlayer, createOrganizerLink, deleteOrganizer, deleteOrganizerLink } from './organizers'
import { groupDetailsSchema, newGroupSchema } from './schema'

export const startGroup = action(newGroupSchema, async (group, submission) => {
  const groupId = await createGroup(await authorizeAccount(), group, submission)
  return { goTo: movingInPath(groupId, group.people.length > 1 ? 'hosts' : 'players') }
})

export const saveGroup = groupAction(
  'manage-group',
  groupDetailsSchema,
  async (access, details) => {
    await updateGroup(access, details)
    return { message: 'Saved.' }
  },
  { asks: 'save-group' },
)

export const sayWhoIAm = groupAction(
  'manage-group',
  z.object({ playerId: optionalId, joins: checkbox }),
  async (access, { playerId, joins }) => {
    await claimPlayer(access, playerId, joins)
    return { message: 'Saved.' }
  },
)

export const inviteOrganizer = groupAction(
  'manage-group',
  z.object({ name: line('Type her name.'), email: optional(email) }),
  async (access, { name, email }) => {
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
  'manage-group',
  z.object({ invitationId: id }),
  (access, { invitationId }) => deleteOrganizerLink(access, invitationId),
)

export const removeOrganizer = viewerAction(
  z.object({ accountId: id }),
  async (viewer, { accountId }) => {
    await deleteOrganizer(authorize(viewer, 'manage-group'), accountId)
    if (accountId === viewer.organizer?.id) return { goTo: '/' }
  },
  { asks: 'remove-organizer' },
)

export const deleteThisGroup = groupAction(
  'manage-group',
  z.object({ name: optionalLine }),
  async (access, { name }) => {
    await deleteGroup(access, name)
    return { goTo: '/' }
  },
  { takesAway: true },
)

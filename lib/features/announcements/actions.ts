'use server'

import { choice, id, message } from '@/lib/base/forms/fields'
import { authorizeAt } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { nightPath } from '@/lib/web/paths'
import { createAnnouncement, deleteAnnouncement } from './mutations'

export const writeToEveryone = groupAction(
  nightSchema.extend({ text: message.refine(Boolean, 'Type your message.'), to: choice(['all', 'coming']) }),
  async (viewer, { nightId, text, to }) => {
    await createAnnouncement(await authorizeAt(viewer, nightId, 'run-night'), text, to === 'all')
    return { goTo: nightPath({ groupId: viewer.group.id, id: nightId }, 'write?sent') }
  },
)

export const takeMessageDown = groupAction(
  nightSchema.extend({ announcementId: id }),
  async (viewer, { nightId, announcementId }) => {
    await deleteAnnouncement(await authorizeAt(viewer, nightId, 'run-night'), announcementId)
  },
  { asks: 'take-message-down' },
)

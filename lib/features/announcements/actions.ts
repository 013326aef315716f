'use server'

import { choice, id, message } from '@/lib/base/forms/fields'
import { nightAction } from '@/lib/web/action'
import { nightSchema } from '@/lib/web/night-schemas'
import { nightPath } from '@/lib/web/paths'
import { createAnnouncement, deleteAnnouncement } from './mutations'

export const writeToEveryone = nightAction(
  'run-night',
  nightSchema.extend({ text: message.refine(Boolean, 'Type your message.'), to: choice(['all', 'coming']) }),
  async (access, { nightId, text, to }) => {
    await createAnnouncement(access, text, to === 'all')
    return { goTo: nightPath({ groupId: access.groupId, id: nightId }, 'write?sent') }
  },
)

export const takeMessageDown = nightAction(
  'run-night',
  nightSchema.extend({ announcementId: id }),
  (access, { announcementId }) => deleteAnnouncement(access, announcementId),
  { asks: 'take-message-down' },
)

'use server'

import { z } from 'zod'
import { checkbox, id } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { collectionPath, groupPath } from '@/lib/web/paths'
import { addPayer, createCollection, setFinished } from './mutations'
import { newCollectionSchema } from './schema'

export const startCollection = groupAction(newCollectionSchema, async (viewer, collection) => {
  const id = await createCollection(authorize(viewer, 'manage-group'), collection)
  return { goTo: collectionPath({ groupId: viewer.group.id, id }) }
})

export const finishCollection = groupAction(
  z.object({ collectionId: id, reopen: checkbox }),
  async (viewer, { collectionId, reopen }) => {
    if ((await setFinished(authorize(viewer, 'see-group'), collectionId, !reopen)) === 'removed')
      return { goTo: groupPath(viewer.group.id, 'kitty') }
  },
  { asks: 'finish-collection' },
)

export const askSomeoneElse = groupAction(
  z.object({ collectionId: id, playerId: id }),
  async (viewer, { collectionId, playerId }) => {
    await addPayer(authorize(viewer, 'see-group'), collectionId, playerId)
  },
)

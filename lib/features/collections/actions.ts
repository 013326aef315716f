'use server'

import { z } from 'zod'
import { checkbox, id } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { groupAction, viewerAction } from '@/lib/web/action'
import { collectionPath, groupPath } from '@/lib/web/paths'
import { addPayer, createCollection, setFinished, setGiven, updateCollection } from './mutations'
import { collectionDetailsSchema, newCollectionSchema } from './schema'

export const startCollection = groupAction('keep-kitty', newCollectionSchema, async (access, collection) => {
  const id = await createCollection(access, collection)
  return { goTo: collectionPath({ groupId: access.groupId, id }) }
})

export const finishCollection = viewerAction(
  z.object({ collectionId: id, reopen: checkbox }),
  async (viewer, { collectionId, reopen }) => {
    if ((await setFinished(authorize(viewer, 'see-group'), collectionId, !reopen)) === 'removed')
      return { goTo: groupPath(viewer.group.id, 'kitty') }
  },
  { asks: 'finish-collection' },
)

export const askSomeoneElse = groupAction(
  'see-group',
  z.object({ collectionId: id, playerId: id }),
  (access, { collectionId, playerId }) => addPayer(access, collectionId, playerId),
)

export const saveCollection = groupAction('see-group', collectionDetailsSchema, async (access, details) => {
  await updateCollection(access, details)
  return { message: 'Saved.' }
})

export const sayGiftIsGiven = groupAction(
  'see-group',
  z.object({ collectionId: id, isGiven: checkbox }),
  (access, { collectionId, isGiven }) => setGiven(access, collectionId, isGiven),
  { asks: 'say-gift-is-given' },
)

'use server'

import { z } from 'zod'
import { checkbox, id } from '@/lib/base/forms/fields'
import { authorize } from '@/lib/core/access/access'
import { groupAction } from '@/lib/web/action'
import { collectionPath, groupPath } from '@/lib/web/paths'
import { addPayer, createCollection, setFinished, setGiven, updateCollection } from './mutations'
import { newCollectionSchema, collectionDetailsSchema } from './schema'

export const startCollection = groupAction(newCollectionSchema, async (viewer, collection) => {
  const id = await createCollection(authorize(viewer, 'keep-kitty'), collection)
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

export const saveCollection = groupAction(collectionDetailsSchema, async (viewer, details) => {
  await updateCollection(authorize(viewer, 'see-group'), details)
  return { message: 'Saved.' }
})

export const sayGiftIsGiven = groupAction(
  z.object({ collectionId: id, isGiven: checkbox }),
  async (viewer, { collectionId, isGiven }) => {
    await setGiven(authorize(viewer, 'see-group'), collectionId, isGiven)
  },
  { asks: 'say-gift-is-given' },
)

'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { id, text } from '@/lib/base/forms/fields'
import { runtime } from '@/lib/base/runtime/runtime'
import { action } from '@/lib/web/action'
import { authorizeOperator } from '@/lib/web/current'
import { authorizeBySetUpLink, pathAfterRestore } from './access'
import { copyNow, forgetBucket, noteSheetPrinted, setBucket } from './mutations'
import { restoreFromBucket, restoreLeftHere } from './restoring'
import { bucketRestoreSchema, bucketSchema } from './schema'

export const connectBucket = action(z.object({ bucket: bucketSchema }), async ({ bucket }) => {
  await setBucket(await authorizeOperator(), bucket)
  return { goTo: '/site/recovery-sheet' }
})

export const disconnectBucket = action(
  z.object({}),
  async (_nothing, _submission, ask) => {
    await forgetBucket(await authorizeOperator(), ask)
  },
  { asks: 'disconnect-bucket' },
)

export const copyToBucketNow = action(z.object({}), async () => {
  await copyNow(await authorizeOperator())
  return { message: 'The bucket has everything as it is now.' }
})

export const markSheetPrinted = action(z.object({}), async () => {
  await noteSheetPrinted(await authorizeOperator())
  return { goTo: '/site' }
})

export const restoreSiteFromBucket = action(bucketRestoreSchema, async ({ token, ...given }) => {
  const may = await authorizeBySetUpLink(token)
  const bucket = given.bucket ?? runtime().settings.bucket
  if (!bucket) throw new Refusal('no-bucket', 'Type the bucket’s address and keys.')
  await restoreFromBucket(may, { ...given, bucket })
  return { goTo: await pathAfterRestore() }
})

export const restoreSiteFromFolder = action(z.object({ token: id, name: text }), async ({ token, name }) => {
  await restoreLeftHere(await authorizeBySetUpLink(token), name)
  return { goTo: await pathAfterRestore() }
})

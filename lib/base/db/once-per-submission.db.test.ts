import { expect, test } from 'vitest'
import { nowMs } from '@/lib/base/clock'
import { db } from './client'
import { forgetOldForms } from './once-per-submission'

const inDays = (days) => new Date(nowMs() + days * 86_400_000)

test('old receipts and lapsed questions are forgotten, and the others stay', async () => {
  await db().receipt.createMany({
    data: [
      { id: 'old', result: {}, createdAt: inDays(-8) },
      { id: 'recent', result: {}, createdAt: inDays(-6) },
    ],
  })
  await db().question.createMany({
    data: [
      { id: 'old', state: {}, expiresAt: inDays(-1) },
      { id: 'recent', state: {}, expiresAt: inDays(1) },
    ],
  })

  await forgetOldForms()

  const ours = { where: { id: { in: ['old', 'recent'] } }, select: { id: true } }
  expect(await db().receipt.findMany(ours)).toEqual([{ id: 'recent' }])
  expect(await db().question.findMany(ours)).toEqual([{ id: 'recent' }])
})

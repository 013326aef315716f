import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { addDays } from '@/lib/bunco/dates'
import { readNights } from '@/lib/core/records/read-nights'
import { makeGroup } from '@/testing/group'
import { readEntries } from './entries'

test('a history of several pages is read whole and in order, with nights that share a moment', async () => {
  const { group } = await (await makeGroup()).member()
  const dates = Array.from({ length: 201 }, (_, index) => addDays('2020-01-01', Math.floor(index / 3)))
  await db().night.createMany({
    data: dates.toReversed().map((date) => ({ groupId: group.id, date: toDateColumn(date), time: '19:00' })),
  })
  const nights = await readNights(db(), group, {})
  expect([nights.map(({ date }) => date), new Set(nights.map(({ id }) => id)).size]).toEqual([dates, 201])

  const amounts = Array.from({ length: 1001 }, (_, index) => index + 1)
  const entry = { groupId: group.id, kind: 'other', note: 'Dice', recordedBy: 'Ann' }
  await db().payment.createMany({
    data: amounts.map((amount) => ({ ...entry, amount, recordedAt: new Date(2e12 - amount) })),
  })
  expect((await readEntries(db(), group)).map(({ amount }) => amount)).toEqual(amounts)
})

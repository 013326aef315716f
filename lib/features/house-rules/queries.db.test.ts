import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { makeGroup } from '@/testing/group'
import { listNightsWithOwnRules } from './queries'

test('only coming nights with their own rules are named, earliest first', async () => {
  const group = await makeGroup()
  const access = await group.manage()
  const { rules, prizePlan } = access.group
  await group.addNight(group.inDays(3))
  for (const days of [20, -5, 10]) {
    const { id } = await group.addNight(group.inDays(days))
    await db().night.update({ where: { id }, data: { rules, prizePlan } })
  }

  expect(await listNightsWithOwnRules(access)).toEqual([group.inDays(10), group.inDays(20)])
})

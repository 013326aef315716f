import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { FIRST_HOUSE } from '@/lib/bunco/stakes'
import { makeGroup } from '@/testing/group'
import { chooseStakes } from './mutations'

test('saying how they play asks first only when it would replace an earlier choice', async () => {
  const group = await makeGroup()
  await db().group.update({
    where: { id: group.id },
    data: { rules: FIRST_HOUSE.rules, prizePlan: FIRST_HOUSE.prizePlan },
  })
  const asked = []
  const choose = async (stakes, buyIn) =>
    chooseStakes(
      { ...(await group.manage()), ask: ({ title }) => asked.push(title) },
      { preset: 'cow-a-bunco', stakes, buyIn },
    )

  await choose('cash', 1000)
  await choose('cash', 1000)
  expect([asked, (await group.manage()).group.prizePlan.buyIn]).toEqual([[], 1000])
  await choose('fun', null)
  expect(asked).toEqual(['Replace your rules and prizes?'])
})

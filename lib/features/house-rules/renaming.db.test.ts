import { expect, test } from 'vitest'
import { makeGroup } from '@/testing/group'
import { reviseGroupRules } from './mutations'

test('renaming the traveler renames the prize that is called after it, and no other', async () => {
  const group = await makeGroup()
  async function rename(travelerName) {
    const access = await group.manage()
    await reviseGroupRules(access, { rules: { ...access.group.rules, travelerName } })
    return (await group.manage()).group.prizePlan.prizes.map(({ name }) => name)
  }
  expect(await rename('Pink Pig')).toEqual(['Most Wins', 'Most Buncos', 'Pink Pig', 'Biggest Loser'])

  const access = await group.manage()
  const prizes = access.group.prizePlan.prizes.map((prize) => ({
    ...prize,
    name: prize.name.replace('Pink Pig', 'Last Laugh'),
  }))
  await reviseGroupRules(access, { prizePlan: { ...access.group.prizePlan, prizes } })
  expect(await rename('Blue Bear')).toContain('Last Laugh')
})

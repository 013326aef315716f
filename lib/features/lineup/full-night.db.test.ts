import { beforeEach, expect, test } from 'vitest'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'

const OTHERS = Array.from({ length: LIMITS.playersAtNight }, (_, index) => `Player ${index}`)
let group, night

const putDown = (names) =>
  db().attendee.createMany({
    data: names.map((name, lot) => ({
      groupId: group.id,
      nightId: night.id,
      playerId: group.ids[name],
      role: 'member',
      playing: true,
      lot,
    })),
  })

beforeEach(async () => {
  group = await makeGroup({ members: ['Ann', ...OTHERS] })
  night = await group.addNight(group.today, { hostessId: group.ids['Player 0'] })
})

test('a member cannot say yes to a night that is full', async () => {
  await putDown(OTHERS)
  const yes = { groupId: group.id, nightId: night.id, date: new Date(group.today), coming: true, at: now() }
  await db().answer.createMany({ data: OTHERS.map((name) => ({ ...yes, playerId: group.ids[name] })) })
  await expect(night.answer('Ann', true)).rejects.toThrow(refused('full'))
})

test('with too many members down to play, the hostess is told how many to take off', async () => {
  await expect(night.enter({ Ann: { wins: 9 } }, { by: 'Olive' })).rejects.toThrow(refused('full', '401'))
  await expect(night.draw()).rejects.toThrow(refused('full', '401', ' 1 '))
  await night.answer('Ann', false)
  await night.draw()
  expect((await night.read()).round).toBe(1)
})

test('a night that an earlier release let begin with too many says so when seats are drawn', async () => {
  await putDown(['Ann', ...OTHERS])
  await db().night.update({
    where: { id: night.id },
    data: {
      status: 'open',
      scoringStartedAt: now(),
      rules: (await night.read()).rules,
      prizePlan: (await night.read()).prizePlan,
    },
  })
  await expect(night.draw()).rejects.toThrow(refused('full', '401', ' 1 '))
})

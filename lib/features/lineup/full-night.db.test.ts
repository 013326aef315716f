import { beforeEach, expect, test } from 'vitest'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { LIMITS, NIGHT_IS_FULL } from '@/lib/base/settings/limits'
import { makeGroup } from '@/testing/group'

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
  await expect(night.answer('Ann', true)).rejects.toThrow(NIGHT_IS_FULL)
})

test('with too many members down to play, the hostess is told how many to take off', async () => {
  await expect(night.enter({ Ann: { wins: 9 } }, { by: 'Olive' })).rejects.toThrow('401 are down to play')
  await expect(night.draw()).rejects.toThrow('take off 1')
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
  await expect(night.draw()).rejects.toThrow('take off 1')
})

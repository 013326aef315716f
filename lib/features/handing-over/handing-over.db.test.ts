import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { replaceMember } from '@/lib/features/roster/replacing'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { handOver, takeNightOver } from './mutations'

const site = withWaysOut()
let group, nights

const hostesses = async () =>
  (await Promise.all(nights.map(({ read }) => read()))).map(({ hosts }) => hosts[0]?.name ?? '-').join(' ')
const take = async (name) => takeNightOver(await nights[0].access('offer-to-host', name))

beforeEach(async () => {
  group = await makeGroup()
  nights = [
    await group.addNight(NIGHT),
    await group.addNight('2036-11-13', { hostessId: group.ids.Bea }),
    await group.addNight('2036-12-11', { hostessId: group.ids.Bea }),
  ]
  await giveWays(group, site.services, { mail: 'Ann Bea Cat Dot' })
})

test('one message asks who can take the night, the first yes has it, and the two trade turns', async () => {
  await handOver(await nights[0].access('run-night', 'Ann'), { hostessId: null })
  itIs(-40, '12:06')
  expect(await site.told(/^Ann is no longer hosting Thursday, October 9\. Can you take it\?/)).toBe(
    'Bea Cat Dot',
  )
  await take('Bea')
  await expect(take('Cat')).rejects.toThrow('Bea has just taken this night')
  expect(await hostesses()).toBe('Bea Ann Bea')
  expect(await nights[0].names()).toBe('Bea Cat Dot')
})

test('she is not given a month that she can’t host, or a night that she will miss', async () => {
  await db().player.update({ where: { id: group.ids.Ann }, data: { blockedMonths: [11] } })
  await nights[2].answer('Ann', false)
  await handOver(await nights[0].access('run-night', 'Ann'), { hostessId: null, isComing: true })
  await take('Bea')
  expect(await hostesses()).toBe('Bea Bea Bea')
  expect(await nights[0].names()).toBe('Ann Bea Cat Dot')
})

test('the organizer records a hand-over that was agreed by phone, also after the members were asked', async () => {
  await handOver(await nights[0].access('run-night'), { hostessId: null })
  await handOver(await nights[0].access('run-night'), { hostessId: group.ids.Bea, tradesTurns: true })
  expect(await hostesses()).toBe('Bea Ann Bea')
  expect((await nights[0].read()).givenUpById).toBeNull()
})

test.for([
  ['Zoe', () => ({ subId: group.ids.Zoe })],
  ['Gail', () => ({ subId: null, name: 'Gail', phone: '312-555-0199' })],
])('%s takes Bea’s place, with her months, and is shown that first', async ([name, who]) => {
  await nights[0].standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  const shown = []
  const access = { ...(await group.manage()), ask: ({ consequences }) => shown.push(...consequences) }
  await replaceMember(access, { playerId: group.ids.Bea, ...who() })
  expect(shown).toContain(`${name} will host on Thursday, November 13 and Thursday, December 11.`)
  expect(await hostesses()).toBe(`Ann ${name} ${name}`)
  expect(await nights[1].names()).toBe(`Ann Cat Dot ${name}`)
  expect((await nights[0].read()).requests).toEqual([])
})

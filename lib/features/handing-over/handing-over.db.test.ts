import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { createAnnouncement } from '@/lib/features/announcements/mutations'
import { replaceMember } from '@/lib/features/roster/replacing'
import { offerToHost } from '@/lib/features/schedule/hosting'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { handOver, takeNightOver } from './mutations'

const site = withWaysOut()
let group, nights

const hostesses = async () =>
  (await Promise.all(nights.map(({ read }) => read()))).map(({ hosts }) => hosts[0]?.name ?? '-').join(' ')
const heardBy = async (name) => (await site.tick()).flatMap(({ to, text }) => (to === name ? text : []))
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
  await expect(take('Cat')).rejects.toThrow(refused('taken', 'Bea'))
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

test('whoever gave a night up is told which one she has in return, however the offer was made', async () => {
  await handOver(await nights[0].access('run-night', 'Ann'), { hostessId: null })
  await offerToHost(await nights[0].access('offer-to-host', 'Bea'), 'host')
  itIs(-40, '12:06')
  expect(await hostesses()).toBe('Bea Ann Bea')
  expect(await heardBy('Ann')).toEqual([
    expect.stringContaining('You’re now hosting Thursday, November 13, in place of Bea.'),
  ])
})

test('she can host after all, and then keeps her own turn and everyone else’s', async () => {
  await handOver(await nights[0].access('run-night', 'Ann'), { hostessId: null })
  await take('Ann')
  expect(await hostesses()).toBe('Ann Bea Bea')
  expect(await nights[0].names()).toBe('Ann Bea Cat Dot')
})

test('what is private to her house goes when the night leaves it, and she is shown that first', async () => {
  const shown = []
  const access = await nights[0].access('run-night', 'Ann')
  await nights[0].change({ directions: 'The blue door' })
  await createAnnouncement(access, 'The gate code is 1234.', false)
  await createAnnouncement(access, 'Bring a pie.', true)
  await handOver({ ...access, ask: ({ consequences }) => shown.push(...consequences) }, { hostessId: null })
  expect(shown).toEqual([
    'The directions for Thursday, October 9 are taken off.',
    expect.stringContaining('is taken down, since it may be about Ann’s home'),
  ])
  expect(await db().announcement.findMany()).toMatchObject([{ text: 'Bring a pie.' }])
})

test('a sub who takes a member’s place is not told that she has lost her sub', async () => {
  await giveWays(group, site.services, { mail: 'Zoe' })
  await nights[0].standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Cat })
  itIs(-40, '12:06')
  expect(await heardBy('Zoe')).toEqual([expect.stringContaining('You have the seat')])
  await replaceMember(await group.manage(), { playerId: group.ids.Cat, subId: group.ids.Zoe })
  itIs(-40, '12:12')
  expect(await heardBy('Zoe')).toEqual([])
})

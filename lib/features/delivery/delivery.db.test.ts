import { beforeEach, describe, expect, test } from 'vitest'
import { nowMs } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { createSwap, settleSwap } from '@/lib/features/schedule/swaps'
import { findLinkedRequest } from '@/lib/features/subs/link'
import { withdrawAsSub } from '@/lib/features/subs/requests'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays, numberOf, takeArrived } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { chooseWays } from './choosing'
import { sendBy } from './deliver'
import { listFailures, listReach } from './queries'
import { takeReport } from './text-reports'

const site = withWaysOut()
let group, night

const ways = async () => (await site.tick()).map(({ to, way }) => `${to} ${way}`)
const failures = async () => listFailures(await group.manage())

beforeEach(async () => {
  group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  night = await group.addNight(NIGHT)
  await giveWays(group, site.services, { mail: 'Ann Bea Cat Dot Yan Zoe' })
})

test('a request and its outcome reach the right people once, though two instances send at once', async () => {
  const token = await night.askSubs('Bea', 'Yan', 'Zoe')
  await chooseWays()
  await Promise.all([sendBy('mail'), sendBy('mail')])
  const asked = takeArrived(site)
  const opened = await Promise.all(
    asked.map(({ link }) => findLinkedRequest(link.split('https://bunco.example.org/sub/')[1])),
  )
  expect(
    opened.map(({ link, request }, index) => [asked[index].to, link.owner.name, request.forPlayer.name]),
  ).toEqual([
    ['Yan', 'Yan', 'Bea'],
    ['Zoe', 'Zoe', 'Bea'],
  ])
  await group.answerLink(token, 'Zoe')
  itIs(-40, '12:05')
  expect(await site.told(/Zoe is playing for (Bea|you)|You have the seat|no longer need/)).toBe(
    'Ann Bea Yan Zoe',
  )
  await withdrawAsSub(await night.access('back-out', 'Zoe'))
  itIs(-40, '12:10')
  expect(await site.told(/Zoe is no longer playing|Can you sub/)).toBe('Ann Bea Yan')
})

describe('the way', () => {
  beforeEach(() => giveWays(group, site.services, { push: 'Zoe', text: 'Zoe Yan' }))

  test('is the best that she has agreed to', async () => {
    await night.askSubs('Bea', 'Yan', 'Zoe')
    expect(await ways()).toEqual(['Yan text', 'Zoe push'])
  })

  test('is the next when one fails for good, and that one is not tried again', async () => {
    site.services.gone.add('Zoe').add(numberOf('Zoe'))
    await night.askSubs('Bea', 'Zoe')
    expect(await ways()).toEqual(['Zoe mail'])
    expect(await failures()).toEqual([])
    expect(await listReach(await group.manage())).toContainEqual(
      expect.objectContaining({ name: 'Zoe', way: 'mail' }),
    )
  })

  test('is kept through a 429, for as long as it asks, and left after five', async () => {
    site.services.trouble = { push: 'busy' }
    await night.askSubs('Bea', 'Zoe')
    expect(await ways()).toEqual([])
    expect((await db().notice.findFirst()).tryAt.getTime() - nowMs()).toBe(30_000)
    for (const time of ['12:01', '12:02', '12:04']) {
      itIs(-40, time)
      expect(await ways()).toEqual([])
    }
    itIs(-40, '12:10')
    expect(await ways()).toEqual(['Zoe text'])
  })

  test('is the next when Twilio reports that a text was not delivered', async () => {
    await night.askSubs('Bea', 'Yan')
    const id = new URL((await site.tick())[0].reportTo).searchParams.get('notice')
    await takeReport(id, { MessageStatus: 'sent' })
    expect(await ways()).toEqual([])
    for (const arrived of [['Yan mail'], []]) {
      await takeReport(id, { MessageStatus: 'undelivered', ErrorCode: '30005' })
      expect(await ways()).toEqual(arrived)
    }
  })

  test('is not a text once the group has had its month’s, until next month', async () => {
    await night.askSubs('Bea', 'Yan')
    expect(await ways()).toEqual(['Yan text'])
    await db().attempt.updateMany({
      where: { resetAt: { gt: new Date(nowMs() + 2 * 86_400_000) } },
      data: { count: LIMITS.textsInMonth },
    })
    await night.answer('Bea', true)
    itIs(-40, '12:05')
    expect(await ways()).toEqual(['Yan mail'])
    itIs(-37)
    await night.askSubs('Bea', 'Yan')
    expect(await ways()).toEqual(['Yan text'])
  })
})

describe('a change', () => {
  const answerAll = async (at) => {
    for (const name of ['Ann', 'Bea', 'Cat', 'Dot']) await at.answer(name, true)
  }
  beforeEach(() => answerAll(night))

  test('is one notice for several edits, none for an edit that is taken back, and none for one that is refused', async () => {
    await expect(night.change({ time: '18:00', hostessId: 'nobody' })).rejects.toThrow(
      refused('not-on-roster'),
    )
    await night.change({ time: '18:00' })
    itIs(-40, '12:04')
    await night.change({ time: '18:30' })
    itIs(-40, '12:08')
    expect(await site.told()).toBe('')
    itIs(-40, '12:10')
    expect(await site.told(/6:30 pm/)).toBe('Ann Bea Cat Dot')
    for (const time of ['17:00', '18:30']) await night.change({ time })
    for (const move of ['cancel', 'restore']) await night.move(move)
    itIs(-40, '13:00')
    expect(await site.told()).toBe('')
  })

  test('gives way to a cancellation, which waits for the morning', async () => {
    itIs(-40, '21:30')
    await night.change({ time: '18:00' })
    await night.move('cancel')
    for (const [days, time] of [
      [-40, '23:00'],
      [-39, '07:59'],
    ]) {
      itIs(days, time)
      expect(await site.told()).toBe('')
    }
    itIs(-39, '08:00')
    expect(await site.told(/is cancelled/)).toBe('Ann Bea Cat Dot')
  })

  test('goes by night when the morning would be too late', async () => {
    const breakfast = await group.addNight(group.inDays(1), { time: '08:30' })
    await answerAll(breakfast)
    itIs(-40, '22:00')
    await breakfast.move('cancel')
    itIs(-40, '22:06')
    expect(await site.told(/is cancelled/)).toBe('Ann Bea Cat Dot')
  })

  test.each([
    [false, /Bea can’t swap/, 'Ann'],
    [true, /October 9 is now at Bea’s, not Ann’s/, 'Ann Cat Dot'],
  ])('by a swap is told once to those whom it concerns, accepted: %s', async (accept, words, told) => {
    const later = await group.addNight('2036-11-13', { hostessId: group.ids.Bea })
    await createSwap(await night.access('run-night', 'Ann'), later.id)
    expect(await site.told(/Could we swap/)).toBe('Bea')
    await settleSwap(await later.access('run-night', 'Bea'), (await db().swap.findFirst()).id, accept)
    itIs(-40, '13:00')
    expect(await site.told(words)).toBe(told)
  })
})

// What the real services do: take a message and lose it, hang up, or turn the whole site away.
import { beforeEach, describe, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { findManualMessage } from '@/lib/features/notices/manual-messages'
import { findTestTextReport, tryText } from '@/lib/features/operating/trials'
import { findTroubles } from '@/lib/features/recovery/troubles'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays, numberOf } from '@/testing/reaching'
import { listFailures } from './queries'
import { hasEnded, renewSubscription } from './subscriptions'
import { takeReport, TEST_TEXT } from './text-reports'

const site = withWaysOut()
let group, night

const give = (ways) => giveWays(group, site.services, ways)
const failures = async () => listFailures(await group.manage())
const manualMessage = async () => (await findManualMessage(await group.member()))?.about
const troubles = async () => (await findTroubles()).filter(({ kind }) => ['mail', 'texts'].includes(kind))

/** Runs the timers at each of these times of one day, and answers with who got what. */
async function arrivingAt(days, ...times) {
  const arrived = []
  for (const time of times) {
    itIs(days, time)
    arrived.push(...(await site.tick()))
  }
  return arrived
}
const waysAt = async (...when) => (await arrivingAt(...when)).map(({ to, way }) => `${to} ${way}`)
const HOURS = ['12:00', '12:01', '12:03', '12:10', '12:50', '14:00', '15:10', '16:20']

beforeEach(async () => {
  group = await makeGroup({ members: ['Ann', 'Bea'] })
  night = await group.addNight(NIGHT)
  await night.answer('Ann', true)
})

describe('a notification', () => {
  test('that her phone shows is all that she gets', async () => {
    await give({ push: 'Bea', mail: 'Bea' })
    expect(await waysAt(-7, ...HOURS)).toEqual(['Bea push'])
  })

  test('that asks, and has no sign of life, goes on by her next way', async () => {
    await give({ push: 'Bea', mail: 'Bea' })
    site.services.silent.add('Bea')
    expect(await waysAt(-7, '12:00', '13:59')).toEqual([])
    expect(await waysAt(-7, '14:00', '17:00')).toEqual(['Bea mail'])
  })

  test('with no sign of life and no next way goes to the hostess’s list', async () => {
    await give({ push: 'Bea' })
    site.services.silent.add('Bea')
    await waysAt(-7, '12:00')
    expect(await manualMessage()).toBeUndefined()
    await waysAt(-7, '14:00')
    expect(await manualMessage()).toBe('invitation')
  })

  test('of a change that is lost is told again with the date that she still believes', async () => {
    await give({ push: 'Bea', mail: 'Bea' })
    await night.answer('Bea', true)
    site.services.silent.add('Bea')
    await night.change({ date: '2036-10-10' })
    await waysAt(-40, '12:10')
    expect(await arrivingAt(-40, '14:10')).toMatchObject([
      { way: 'mail', text: expect.stringContaining('from Thursday, October 9 to Friday, October 10') },
    ])
  })

  test('of a change is not forgotten when a second change follows it', async () => {
    await give({ push: 'Bea', mail: 'Bea' })
    await night.answer('Bea', true)
    site.services.silent.add('Bea')
    await night.change({ date: '2036-10-10' })
    await waysAt(-40, '12:10')
    await night.change({ time: '18:00' })
    const [{ text }] = await arrivingAt(-40, '12:40', '14:10', '14:40')
    expect(text).toContain('from Thursday, October 9 to Friday, October 10 at 6 pm')
  })

  test('that may yet show on a phone that was off is put right', async () => {
    await give({ push: 'Bea' })
    await night.answer('Bea', true)
    site.services.onPush = async () => {}
    await night.move('cancel')
    await waysAt(-40, '12:10', '14:10')
    await night.move('restore')
    expect(await arrivingAt(-40, '14:20')).toMatchObject([
      { text: expect.stringContaining('is on after all') },
    ])
  })

  test('that the service refused as gone is sent once her browser has renewed it', async () => {
    await give({ push: 'Bea' })
    const { endpoint, p256dh, auth } = await db().pushSubscription.findFirst()
    site.services.gone.add('Bea')
    expect([await waysAt(-7, '12:00'), await hasEnded({ endpoint, p256dh, auth })]).toEqual([[], true])
    await renewSubscription({ was: { endpoint, p256dh, auth }, is: site.services.newBrowser('Bea, renewed') })
    expect(await waysAt(-7, '12:01')).toEqual(['Bea, renewed push'])
  })

  test('is not sent again once she has answered it', async () => {
    await give({ push: 'Bea', mail: 'Bea' })
    await night.answer('Bea', true)
    site.services.onPush = async () => {}
    await night.change({ date: '2036-10-10' })
    expect(await waysAt(-40, '12:10')).toEqual(['Bea push'])
    await night.answer('Bea', true)
    expect(await waysAt(-40, '14:10')).toEqual([])
  })

  test('about a night that is months away is taken, and one token serves for an hour', async () => {
    await give({ push: 'Zoe' })
    for (const time of ['12:00', '12:59', '13:01']) {
      itIs(-90, time)
      await night.askSubs('Bea', 'Zoe')
      expect(await waysAt(-90, time)).toEqual(['Zoe push'])
      await db().subRequest.deleteMany()
    }
    expect(site.services.vapidTokens.size).toBe(2)
  })

  test('that is refused keeps the service’s reason', async () => {
    await give({ push: 'Bea' })
    await waysAt(-7, '12:00')
    await db().pushKeys.deleteMany()
    await waysAt(-3, '12:00')
    expect(await failures()).toMatchObject([{ failure: expect.stringContaining('VapidPkHashMismatch') }])
  })

  test('follows a subscription that has changed, only for whoever knows its secret, and ends with it', async () => {
    await give({ push: 'Bea' })
    const { endpoint, p256dh, auth } = await db().pushSubscription.findFirst()
    const [was, is] = [{ endpoint, p256dh, auth }, site.services.newBrowser('Bea, renewed')]
    await renewSubscription({ was: { ...was, auth: is.auth }, is: site.services.newBrowser('Someone else') })
    await renewSubscription({ was, is })
    expect(await waysAt(-7, '12:00')).toEqual(['Bea, renewed push'])
    await renewSubscription({ was: is })
    expect(await waysAt(-3, '12:00')).toEqual([])
  })
})

describe('when nobody can know whether it went', () => {
  test.each(['mail', 'text'])('a %s is tried once more, and then the site says so', async (way) => {
    await give({ mail: 'Bea', [way]: 'Bea' })
    site.smtp.drops = true
    site.services.trouble.text = 'drops'
    expect(await waysAt(-7, ...HOURS)).toEqual([`Bea ${way}`, `Bea ${way}`])
    expect(await failures()).toMatchObject([
      { failure: 'Bea: we don’t know whether it reached her', givenUp: true },
    ])
    expect(await manualMessage()).toBe('invitation')
  })

  test('a change that is then undone is put right all the same', async () => {
    await give({ mail: 'Bea' })
    await night.answer('Bea', true)
    await night.move('cancel')
    site.smtp.drops = true
    expect(await waysAt(-40, '12:10')).toEqual(['Bea mail'])
    site.smtp.drops = false
    await night.move('restore')
    expect(await arrivingAt(-40, '12:20', '12:30')).toMatchObject([
      { text: expect.stringContaining('is on after all') },
    ])
  })
})

describe('mail', () => {
  beforeEach(() => give({ mail: 'Bea' }))

  test('that her mailbox keeps putting off is given up after five tries', async () => {
    site.smtp.refusing = true
    await waysAt(-7, ...HOURS.slice(0, 4))
    expect(await failures()).toMatchObject([{ givenUp: false }])
    await waysAt(-7, '12:50')
    expect([await failures(), await troubles()]).toMatchObject([[{ givenUp: true }], []])
  })

  test('waits out the day’s limit, while the operator and the hostess are told', async () => {
    site.smtp.overLimit = true
    expect(await waysAt(-7, ...HOURS, '17:30', '18:40')).toEqual([])
    expect(await troubles()).toEqual([{ kind: 'mail', detail: expect.stringContaining('5.4.5') }])
    expect(await manualMessage()).toBe('invitation')
    site.smtp.overLimit = false
    expect(await waysAt(-6, '09:00')).toEqual(['Bea mail'])
    expect([await troubles(), await manualMessage()]).toEqual([[], undefined])
  })

  test('that was given up on is tried again when there is more news', async () => {
    await night.answer('Bea', true)
    site.smtp.unknown.add('bea@example.com')
    await night.change({ time: '18:00' })
    await waysAt(-40, '12:10')
    site.smtp.unknown.clear()
    expect(await waysAt(-40, '14:00')).toEqual([])
    await night.move('cancel')
    expect(await waysAt(-40, '14:10')).toEqual(['Bea mail'])
  })
})

test('a test text that the phone company blocks tells the operator what to do, until one is delivered', async () => {
  const operator = { name: 'Olive', email: 'olive@example.com' }
  site.services.blocked.set(numberOf('Ann'), '30034')
  await tryText(operator, numberOf('Ann'))
  expect(await findTestTextReport(operator)).toMatchObject({ isAwaited: true })
  await site.tick()
  expect((await findTestTextReport(operator)).words).toMatch(/not delivered.*10DLC registration/)
  expect(await troubles()).toMatchObject([{ kind: 'texts' }])
  await takeReport(TEST_TEXT, { MessageStatus: 'delivered' })
  expect([await findTestTextReport(operator), await troubles()]).toMatchObject([{ isDelivered: true }, []])
})

import path from 'node:path'
import { db } from '@/lib/base/db/client'
import { withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { mailedToken } from '@/testing/links'
import { giveWays, takeArrived } from '@/testing/reaching'
import { callAsTwilio } from '@/testing/services'
import { headTable } from '@/testing/site'
import { expect, test } from '../support/fixtures'
import { settle } from '../support/settle'
import { createSite } from '../support/site'
import { momentOf } from '../support/visitor'

const INVITED = 'Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou'.split(' ')
const WAYS = { push: 'Bea Cat Dot Eve', text: 'Fay Gail Hope Ida', mail: 'Bea Joy Kim Lou' }

/** The invitations are due from nine on the 13th day. */
const onTheDay = (time) => momentOf(13, time)

async function seed() {
  const group = await makeGroup({ members: ['Ann', ...INVITED] })
  await group.addNight(group.inDays(20))
  return { group }
}

test.use({ siteOptions: { onServer: true, withMail: true, withServices: true, seed } })

function withEveryoneReachable(site, work) {
  return withDatabase(site.environment, async () => {
    await giveWays(site.seeded.group, site.services, WAYS)
    await work()
  })
}

async function runAt(site, time) {
  await site.restartAt(onTheDay(time))
  await settle(onTheDay(time))
}

const names = (messages) => messages.map(({ to }) => to)

test('two instances tell each person once, with the same push keys, which a backup keeps', async ({
  site,
}) => {
  await withEveryoneReachable(site, async () => {
    await site.stop()
    const { PORT, DATA_DIR, ...shared } = site.environment
    const NODE_OPTIONS = `--import=${site.services.preload}`
    const [twin] = await Promise.all([
      createSite({ at: onTheDay('09:05'), settings: { ...shared, NODE_OPTIONS } }),
      site.restartAt(onTheDay('09:05')),
    ])
    await settle(onTheDay('09:05')).finally(twin.destroy)
    expect([names(takeArrived(site)), twin.errors]).toEqual([INVITED, ''])

    // The push service refuses any key but the one that it first saw for a browser.
    const command = async (...args) =>
      (await headTable(args, { ...shared, PORT, DATA_DIR }).finished).stdout.trim()
    const backup = await command('backup')
    await site.stop()
    await db().pushKeys.deleteMany()
    await command('restore', path.resolve(backup))
    await site.restartAt(momentOf(17, '09:05'))
    await settle(momentOf(17, '09:05'))
    expect(names(takeArrived(site).filter(({ way }) => way === 'push'))).toEqual(WAYS.push.split(' '))
  })
})

test('after a kill -9 in the middle of sending, nothing is lost, and nothing shows twice', async ({
  site,
}) => {
  await withEveryoneReachable(site, async () => {
    const { services, smtp } = site
    services.trouble = { push: 'hangs', text: 'hangs' }
    smtp.hangs = true
    await site.restartAt(onTheDay('09:05'))
    await expect.poll(() => [services.pushes.length, services.texts.length, smtp.waiting]).toEqual([4, 4, 3])
    await site.stop('SIGKILL')
    services.trouble = {}
    smtp.hangs = false

    await site.restartAt(onTheDay('09:06'))
    for (const { reportTo, to } of services.texts)
      await callAsTwilio(site, reportTo, { MessageStatus: 'delivered', To: to })
    await runAt(site, '09:15')
    // A phone shows one notification for each tag.
    services.pushes = [...new Map(services.pushes.map((push) => [push.tag, push])).values()]
    expect(names(takeArrived(site))).toEqual(INVITED)
  })
})

test('a dead subscription is dropped for the next way, and a 429 is waited out', async ({ site }) => {
  await withEveryoneReachable(site, async () => {
    site.services.gone.add('Bea')
    site.services.trouble = { text: 'busy' }
    await site.restartAt(onTheDay('09:05'))
    await expect.poll(() => db().notice.count({ where: { way: 'text', failure: { not: null } } })).toBe(4)
    await expect.poll(() => site.smtp.inbox.length).toBe(4)
    expect(
      takeArrived(site)
        .map(({ to, way }) => `${to} ${way}`)
        .join(),
    ).toBe('Bea mail,Cat push,Dot push,Eve push,Joy mail,Kim mail,Lou mail')
    expect(await db().pushSubscription.count({ where: { isGone: false } })).toBe(3)
    site.services.trouble = {}
    await runAt(site, '09:15')
    expect(names(takeArrived(site))).toEqual(WAYS.text.split(' '))
  })
})

test('a mail server that hangs holds up no other way, and not the site’s stopping', async ({ site }) => {
  await withEveryoneReachable(site, async () => {
    site.smtp.hangs = true
    await site.restartAt(onTheDay('09:05'))
    await expect
      .poll(() => [site.services.pushes.length, site.services.texts.length, site.smtp.waiting])
      .toEqual([4, 4, 3])
    expect((await site.stop()).code).toBe(0)
    // Had it waited for them to time out, each would have a failure.
    expect(await db().notice.count({ where: { way: 'mail', doneAt: null, failure: null } })).toBe(3)
    site.smtp.hangs = false
    await runAt(site, '09:15')
    expect(names(takeArrived(site))).toEqual(INVITED)
  })
})

test('a mail host’s one click stops her mail, and opening that address does not', async ({ site }) => {
  await withEveryoneReachable(site, async () => {
    const { Joy } = site.seeded.group.ids
    const address = `${site.url}/stop-mail/${await mailedToken(site.seeded.group, 'Joy', 'stop-mail')}/now`
    const wantsMail = async () => (await db().player.findUnique({ where: { id: Joy } })).wantsMail
    expect([await (await fetch(address)).text(), await wantsMail()]).toEqual([
      expect.stringContaining('No more mail?'),
      true,
    ])
    const response = await fetch(address, {
      method: 'POST',
      body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }),
    })
    expect([response.status, await wantsMail()]).toEqual([200, false])
  })
})

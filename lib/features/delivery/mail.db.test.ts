import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { runtime } from '@/lib/base/runtime/runtime'
import { openLink } from '@/lib/core/links/open-link'
import { setPassword } from '@/lib/features/accounts/mutations'
import { accountToReset } from '@/lib/features/accounts/resets'
import { makeGroup } from '@/testing/group'
import { mailedToken } from '@/testing/links'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays, takeArrived } from '@/testing/reaching'
import { startSmtp } from '@/testing/smtp'
import { chooseWays } from './choosing'
import { sendBy } from './deliver'
import { postPersonalLinks, postWayIn, stopMailByLink } from './mutations'
import { listFailures } from './queries'

const site = withWaysOut()
let group, night

const failures = async () => listFailures(await group.manage())

beforeEach(async () => {
  group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  night = await group.addNight(NIGHT)
  await giveWays(group, site.services, { mail: 'Ann Bea Cat Dot Yan Zoe' })
})

describe('the password of a plain smtp:// address', () => {
  async function mailThrough(server, options = '') {
    const smtp = await startSmtp(server)
    onTestFinished(smtp.stop)
    runtime().settings.mail.url = smtp.settings.SMTP_URL.replace('//', '//me:hunter2@') + options
    await night.askSubs('Bea', 'Zoe')
    await site.tick()
    return { signIns: smtp.signIns, mails: smtp.inbox.length }
  }

  test('is kept from a server with no TLS, and the organizer is shown why', async () => {
    expect(await mailThrough({ offersTls: false })).toEqual({ signIns: [], mails: 0 })
    expect(await failures()).toMatchObject([{ failure: expect.stringContaining('no TLS'), givenUp: false }])
  })

  test('is kept from a server whose certificate is not trusted', async () => {
    expect(await mailThrough({ offersTls: true })).toEqual({ signIns: [], mails: 0 })
  })

  test('is sent once TLS has started', async () => {
    expect(await mailThrough({ offersTls: true }, '?tls.rejectUnauthorized=false')).toEqual({
      signIns: [{ password: 'hunter2', secure: true }],
      mails: 1,
    })
  })

  test('is sent in the clear only where the address asks for that', async () => {
    expect(await mailThrough({ offersTls: false }, '?requireTLS=false')).toEqual({
      signIns: [{ password: 'hunter2', secure: false }],
      mails: 1,
    })
  })
})

describe('mail', () => {
  test('that fails fails no action, is shown to the organizer, and is tried again later', async () => {
    site.smtp.refusing = true
    await night.askSubs('Bea', 'Zoe')
    expect(await site.told()).toBe('')
    expect(await failures()).toMatchObject([
      { failure: expect.stringMatching(/^Zoe: .*Mailbox busy/), givenUp: false },
    ])
    site.smtp.refusing = false
    expect(await site.told()).toBe('')
    itIs(-40, '12:01')
    expect(await site.told()).toBe('Zoe')
    expect(await failures()).toEqual([])
  })

  test('that is refused for good is not tried again', async () => {
    site.smtp.unknown.add('zoe@example.com')
    await night.askSubs('Bea', 'Zoe')
    await site.tick()
    site.smtp.unknown.clear()
    itIs(-40, '14:00')
    expect(await site.told()).toBe('')
    expect(await failures()).toMatchObject([
      { failure: expect.stringContaining('No such user'), givenUp: true },
    ])
  })

  test('that is out of date is dropped', async () => {
    await night.askSubs('Bea', 'Zoe')
    await night.answer('Bea', true)
    expect(await site.told()).toBe('')
  })

  test('can be stopped in one click, except for a link that she asks for', async () => {
    await night.askSubs('Bea', 'Zoe')
    const [{ headers }] = await site.tick()
    const token = await mailedToken(group, 'Zoe', 'stop-mail')
    expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click')
    expect(headers).toContain(`List-Unsubscribe: <https://bunco.example.org/stop-mail/${token}/now>`)
    await stopMailByLink(await openLink(token, 'stop-mail'))
    await night.answer('Bea', true)
    await postWayIn('zoe@example.com', 'link')
    expect(await site.told(/your own link/)).toBe('Zoe')
  })

  test('cannot be given a header by a name with a line break', async () => {
    await db().group.updateMany({ data: { name: 'Bunco\r\nBcc: eve@example.com' } })
    await postWayIn('ann@example.com', 'link')
    expect(await site.tick()).toMatchObject([
      { to: 'Ann', subject: 'Your link to Bunco Bcc: eve@example.com' },
    ])
  })

  test('to one person is held back once she has had too much', async () => {
    let arrived = 0
    for (let asked = 0; asked < 17; asked++) {
      await postWayIn('ann@example.com', 'link')
      await chooseWays()
      await sendBy('mail')
      arrived += takeArrived(site).length
    }
    expect(arrived).toBe(15)
    expect(await failures()).toMatchObject([{ failure: expect.stringContaining('held back') }])
  })
})

describe('a password reset', () => {
  test('is the only mail to an organizer who plays, works once and cannot be forged', async () => {
    await db().account.updateMany({ data: { email: 'ann@example.com' } })
    await postWayIn('ann@example.com', 'password')
    await postWayIn('stranger@example.com', 'password')
    const [{ link }, ...others] = await site.tick()
    expect(others).toEqual([])
    const token = link.split('/reset/')[1]
    expect(await accountToReset(token)).toMatchObject({ name: 'Olive' })
    expect(await accountToReset(token.replace('-1-', '-1-9'))).toBeNull()
    await setPassword('ann@example.com', 'a new password')
    expect(await accountToReset(token)).toBeNull()
  })

  test('goes ahead of a queue, at any hour', async () => {
    itIs(-40, '23:00')
    await postPersonalLinks(await group.manage())
    itIs(-40, '23:01')
    await postWayIn(group.account.email, 'password')
    await chooseWays()
    const stopping = {
      get aborted() {
        return site.smtp.inbox.length > 0
      },
    }
    await sendBy('mail', stopping)
    expect(site.smtp.inbox.map(({ to }) => to)).toContain(group.account.email)
    expect(await db().notice.count({ where: { doneAt: null } })).toBe(2)
  })
})

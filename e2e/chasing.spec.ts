import { randomUUID } from 'node:crypto'
import { db } from '@/lib/base/db/client'
import { moveSubUp, writeNoticePlan } from '@/lib/features/notices/mutations'
import { callAction } from '@/testing/actions'
import { withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { giveWays, numberOf, takeArrived } from '@/testing/reaching'
import { callAsTwilio } from '@/testing/services'
import { expect, test } from './support/fixtures'
import { settle } from './support/settle'
import { momentOf } from './support/visitor'

const MEMBERS = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou'.split(' ')
const SUBS = ['Mae', 'Nan', 'Opal', 'Pat', 'Zoe']
/** The night is this many days from today. */
const AHEAD = 20

const without = (...names) => MEMBERS.filter((name) => !names.includes(name))

async function seed() {
  const group = await makeGroup({ members: MEMBERS, subs: SUBS })
  return { group, night: await group.addNight(group.inDays(AHEAD)) }
}

test.describe('with every way out', () => {
  test.skip(
    !process.env.TEST_DATABASE_URL,
    'It watches the outbox while the site runs, which takes a Postgres server.',
  )
  test.use({ siteOptions: { onServer: true, withMail: true, withServices: true, seed } })

  test('a month runs itself: two cancel, a sub backs out, and twelve seats are filled', async ({
    site,
    newPhone,
  }) => {
    test.setTimeout(480_000)
    const { group, night } = site.seeded
    const everything = []
    let now

    /** What has arrived since, by name. With a day, the clock moves first. */
    async function arrived(days?, time?) {
      if (days !== undefined) await site.restartAt((now = momentOf(AHEAD + days, time)))
      await settle(now)
      const messages = takeArrived(site)
      everything.push(...messages)
      return {
        names: messages.map(({ to }) => to),
        ...Object.fromEntries(messages.map((message) => [message.to, message])),
      }
    }
    async function open({ link }) {
      const visitor = await newPhone()
      await visitor.page.goto(link)
      return visitor
    }
    /** She has left the page before the site is restarted. */
    async function takeSeat(message) {
      const sub = await open(message)
      await sub.button('Yes, I’ll play').click()
      await sub.page.waitForURL(/seated/)
      await sub.page.close()
    }
    async function reply(name, Body) {
      const fields = { From: numberOf(name), Body, MessageSid: randomUUID() }
      return (await callAsTwilio(site, `${site.origin}/api/texts`, fields)).text()
    }

    await withDatabase(site.environment, async () => {
      const ways = {
        push: 'Ann Bea Cat Dot Lou Mae',
        text: 'Eve Fay Gail Hope Lou Nan Pat',
        mail: 'Ida Joy Kim Lou Eve Opal Zoe',
      }
      await giveWays(group, site.services, ways, site.origin)
      await writeNoticePlan(await group.manage(), { days: {}, subsInOrder: true })
      await moveSubUp(await group.manage(), group.ids.Mae)
      await group.givePayNames('Ann', { venmo: 'Ann-Park' })

      await test.step('14 days before, the hostess says where', async () => {
        const { names, Ann } = await arrived(-14, '09:05')
        expect([names, Ann.text]).toEqual([['Ann'], expect.stringContaining('Where will it be?')])
        const ann = await open(Ann)
        await ann.button('Come on in').click()
        await ann.fill({ 'Her home address': '12 Elm Street' })
        await ann.button('Save').click()
        await expect(ann.link('12 Elm Street')).toBeVisible()
      })

      await test.step('7 days before, each is invited by her own best way, and two can’t come', async () => {
        expect((await arrived(-7, '07:30')).names).toEqual([])
        const invited = await arrived(-7, '09:05')
        expect(invited.names).toEqual(without('Ann'))
        expect(['Bea', 'Eve', 'Ida', 'Lou'].map((name) => invited[name].way)).toEqual([
          'push',
          'text',
          'mail',
          'push',
        ])

        const bea = await open(invited.Bea)
        await bea.button('I’m coming').click()
        await expect(bea.text('You’re coming, Bea!')).toBeVisible()
        for (const name of ['Cat', 'Dot', 'Joy'])
          await callAction(site.url, 'answerInvitation', {
            token: invited[name].link.split('/').at(-1),
            as: group.ids[name],
            coming: 'true',
          })
        for (const name of ['Eve', 'Gail', 'Hope']) expect(await reply(name, '1')).toContain('See you there')
        expect(await reply('Fay', '2')).toContain('Sorry to miss you')
        const ida = await open(invited.Ida)
        await ida.button('I can’t come').click()
        await expect(ida.text('Let’s find your sub.')).toBeVisible()

        const forged = await callAsTwilio(
          site,
          `${site.origin}/api/texts`,
          { From: numberOf('Eve'), Body: '2' },
          'a guess',
        )
        expect(forged.status).toBe(403)
      })

      let mae
      await test.step('the subs are asked in order, and another when one doesn’t answer', async () => {
        const first = await arrived(-7, '09:30')
        expect(first.names).toEqual(['Mae', 'Nan'])
        await takeSeat(first.Mae)
        await expect.poll(night.names).toContain('Mae')
        const found = await arrived(-7, '09:45')
        expect(found.names).toEqual(['Ann', 'Fay', 'Mae'])
        mae = found.Mae

        const second = await arrived(-7, '13:45')
        expect(second.names).toEqual(['Opal'])
        await takeSeat(second.Opal)
        await expect.poll(night.names).toContain('Opal')
        const taken = await arrived(-7, '14:00')
        expect([taken.names, taken.Nan.text]).toEqual([
          ['Ann', 'Ida', 'Nan', 'Opal'],
          expect.stringContaining('no longer need'),
        ])
      })

      await test.step('3 days before, two are nudged, and a sub backs out', async () => {
        expect((await arrived(-3, '09:05')).names).toEqual(['Kim', 'Lou'])
        const hers = await open(mae)
        await hers.button('I can’t make it after all').click()
        await hers.agrees('Give up your seat?')
        await hers.sees('Your seat is open again')
        expect((await arrived(-3, '09:20')).names).toEqual(['Ann', 'Fay', 'Nan'])
        expect(await reply('Nan', '2')).toContain('Maybe next time')
        expect((await arrived()).names).toEqual(['Pat'])
      })

      await test.step('2 days before, the hostess hears what is left to try, and the seat is filled', async () => {
        const { names, Ann } = await arrived(-2, '09:05')
        expect([names, Ann.text]).toEqual([
          ['Ann', 'Fay', 'Zoe'],
          expect.stringMatching(/^Fay can’t come.*No word from Pat\./),
        ])
        expect(await reply('Pat', '1')).toContain('The seat is yours')
        expect((await arrived(-2, '09:20')).names).toEqual(['Ann', 'Fay', 'Zoe'])
      })

      const playing = [...without('Fay', 'Ida'), 'Opal', 'Pat']
      await test.step('the head count, the day, and the morning after', async () => {
        const count = await arrived(-1, '09:05')
        expect([count.names, count.Ann.text]).toEqual([
          ['Ann'],
          expect.stringContaining('12 coming: three full tables'),
        ])
        const day = await arrived(0, '08:05')
        expect([day.names, day.Pat.text]).toEqual([
          playing.slice(1),
          expect.stringContaining('12 Elm Street'),
        ])
        expect((await arrived(1, '09:05')).names).toEqual(['Ann'])

        await night.move('open')
        const wins = [13, 5, 12, 6, 11, 7, 10, 8, 9, 9, 9, 9]
        await night.enter(Object.fromEntries(playing.map((name, index) => [name, { wins: wins[index] }])), {
          traveler: 'Ann',
        })
        for (const name of playing.filter((each) => each !== 'Pat')) await night.settle('buy-ins', name)
        await night.close()
        const after = await arrived()
        expect(after.names).toEqual([...MEMBERS, 'Pat'])
        await expect((await open(after.Fay)).section('The winners')).toContainText('AnnMost Wins')
        const pat = await open(after.Pat)
        await expect(pat.link('Pay with Venmo')).toHaveAttribute('href', /recipients=Ann-Park&amount=5\.00/)
        await pat.button('I’ve paid').click()
        await expect(pat.text('Waiting for Ann')).toBeVisible()
        const last = await arrived(2, '09:05')
        expect([last.names, last.Ann.text]).toEqual([
          ['Ann'],
          expect.stringContaining('Pat says she has paid you'),
        ])
      })

      expect((await night.names()).split(' ')).toEqual(playing)
      expect(await db().notice.count({ where: { way: 'person' } }), 'left for a person to send').toBe(0)
      // Only these repeat: the question to whoever was silent, and to Nan when the seat opened again.
      const said = everything.map(({ to, text }) => `${to}: ${text.replace(/\s*http\S+/, '')}`)
      expect(
        said.filter((each, index) => said.indexOf(each) < index).map((each) => each.split(':')[0]),
      ).toEqual(['Kim', 'Lou', 'Nan'])
    })
  })
})

test('with nothing set up, the hostess’s home page has the one message, until she sends it', async ({
  organizer: ann,
  site,
  newPhone,
}) => {
  const bea = await (await newPhone()).comeIn(await ann.linkFor('Bea'))
  await ann.addNight({ hostess: 'Bea', date: momentOf(5, '12:00').toISOString().slice(0, 10) })
  const manualMessage = bea.section('Invite everyone')
  await expect(async () => {
    await bea.page.reload()
    await expect(manualMessage).toBeVisible({ timeout: 1000 })
  }).toPass({ timeout: 30_000 })
  expect(await bea.readyText()).toContain(`Are you coming? ${site.origin}/night/`)
  await bea.button('Copy this message').click()
  await expect(manualMessage).toBeHidden()

  await ann.goTo('More', 'What the site sends')
  await expect(ann.section('Can’t be reached')).toContainText(
    'Hasn’t turned on notifications.Ann, Bea, Cat, Dot',
  )
  await ann.field('Invite the members').selectOption('10 days before')
  await ann.field('Remind those who owe').selectOption('Never')
  await ann.button('Save').click()
  await expect(ann.text('Saved.')).toBeVisible()
  await ann.goTo('More', 'Group settings', 'History')
  await expect(ann.page.locator('main')).toContainText(/Invite the members.*10 days before/)
  await ann.goTo('Home')
  await expect(ann.section('Invite everyone')).toBeHidden()
})

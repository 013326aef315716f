// Today's code, given what people hold of each earlier release. The tests of a release share one site and run in
// order: those that only read come first, and none needs an earlier one to have run.
import fs from 'node:fs'
import { test as base, expect } from '@playwright/test'
import { callAsTwilio } from '@/testing/services'
import { run } from '@/testing/upgrade/command-line'
import { readArchived, readCsv, readEvents, readSheets } from '@/testing/upgrade/exports'
import { factsIn, isWorthKeeping } from '@/testing/upgrade/facts'
import { openSaved } from '@/testing/upgrade/open-saved'
import { readFigures, readWinners } from '@/testing/upgrade/pages'
import { tryRoute } from '@/testing/upgrade/routes'
import { organizerIn, savedReleases } from '@/testing/upgrade/saved'
import { expectSights } from '@/testing/upgrade/sights'
import { cookieOf, phoneWith, request } from '@/testing/upgrade/site'
import { comeBack, readCards } from '@/testing/upgrade/waiting'

/** A page loads in a fraction of the time without its scripts. */
const READS_ONLY = { javaScriptEnabled: false }

for (const release of savedReleases()) {
  const held = release.read('held.json')
  const { seeded, cookies, links, waiting, password } = held
  const { groupId, home, tonight, nextWeek, names } = seeded
  const facts = release.read('facts.json')
  let site, close

  const test = base.extend({
    newPhone: async ({ browser }, use) => {
      await use((holding) => phoneWith(browser, site, holding))
      for (const context of browser.contexts()) await context.close()
    },
  })

  const textAt = async (path, cookie?) => (await request(site, path, cookie)).text()
  const post = (path, body, headers?) =>
    request(site, path, cookies.account, { method: 'POST', body, headers })

  /** Neither refused nor sent to sign in. */
  async function opens(path, cookie?) {
    const { status, endsAt } = await tryRoute(site, path, cookie)
    return status === 200 && endsAt !== '/sign-in'
  }

  async function expectCardOf(name, cookie, night) {
    const [heading] = (await textAt(`${night}/my-card`, cookie)).match(/<h1.*?<\/h1>/s)
    expect(heading.replace(/<[^>]*>/g, '')).toContain(name)
  }

  async function expectAccountOf(email, cookie) {
    expect((await textAt('/account', cookie)).match(/[\w-]+@example\.\w+/g)).toContain(email)
  }

  /** `expected.json` has the same tables as the workbook. */
  async function expectBackedUpTables(cookie) {
    const { groupId: id, pages } = release.read('expected.json')
    const { nights, history, ...tables } = pages
    expect(factsIn(await readSheets(site, cookie, id), tables)).toEqual(factsIn(tables))
  }

  test.describe(`release ${release.version}`, () => {
    test.beforeAll(async ({}, { project }) => {
      ;({ site, close } = await openSaved(release, project.name === 'server'))
    })
    test.afterAll(() => close?.())

    test('its data gives the same standings, cards and winners', async ({ newPhone }) => {
      const { page } = await newPhone({ cookie: cookies.account, ...READS_ONLY })
      for (const [path, rows] of Object.entries(facts.figures)) {
        await page.goto(path)
        expect.soft(await readFigures(page, names), path).toEqual(rows)
        const winners = facts.winners[path]
        if (winners) expect.soft(await readWinners(page, Object.keys(winners), names), path).toEqual(winners)
      }
    })

    test('its exports have the same facts under the same headings, and its archive has lost nothing', async () => {
      const csv = {}
      for (const file of Object.keys(facts.csv))
        csv[file] = await readCsv(site, cookies.account, groupId, file)
      expect.soft(factsIn(csv, facts.csv)).toEqual(factsIn(facts.csv))
      const sheets = await readSheets(site, cookies.account, groupId)
      expect.soft(factsIn(sheets, facts.sheets)).toEqual(factsIn(facts.sheets))

      // The first release noted how often it had each.
      const had = Array.isArray(facts.archived) ? facts.archived : Object.keys(facts.archived)
      const archived = await readArchived(site, cookies.account, groupId)
      const lost = had.filter((value) => isWorthKeeping(value) && !archived.includes(value))
      expect(lost, 'names, notes and times that the archive had').toEqual([])
    })

    test('each link that was sent answers as it did, and shows what it was sent for', async ({ browser }) => {
      const sent = release.read('interface.json').routes.filter(({ route }) => route.includes('[token]'))
      for (const { route, path, status, type } of sent)
        expect.soft(await tryRoute(site, path), route).toMatchObject({ status, type })
      await expectSights(browser, site, held)
    })

    test('the routes in the manual answer', async () => {
      expect((await request(site, '/api/health')).status).toBe(200)
      const text = { From: '+13125550199', Body: 'Hello', MessageSid: 'SM1' }
      expect((await callAsTwilio(site, `${site.origin}/api/texts`, text)).status).toBe(200)
    })

    test('each kind of cookie signs in the same person, with no more rights than she had', async () => {
      await expectAccountOf(seeded.organizer, cookies.account)
      await expectCardOf('Bea', cookies.link, tonight)
      await expectCardOf('Zoe', cookies.request, nextWeek)
      await expectCardOf('Dot', cookies.room, tonight)
      if (cookies.device) await expectCardOf('Ann', cookies.device, tonight)
      const members = ['account', 'link', 'device'].filter((holder) => cookies[holder])

      const whoOpens = async (path) => {
        const admitted = []
        for (const [holder, cookie] of Object.entries(cookies))
          if (await opens(path, cookie)) admitted.push(holder)
        return admitted.sort()
      }
      expect(await whoOpens(`${home}/export/roster.csv`)).toEqual(['account'])
      expect(await whoOpens(`${home}/players`)).toEqual(members.toSorted())
      expect(await whoOpens(`/screen/${groupId}/${seeded.tonightId}`)).toEqual(
        [...members, 'room', 'television'].sort(),
      )
    })

    test('its calendar and public links show the same to a stranger', async ({ newPhone }) => {
      expect(await readEvents(site, links.calendar)).toEqual(facts.events)
      const { page } = await newPhone(READS_ONLY)
      await page.goto(links.standings)
      const rows = facts.figures[links.standings]
      expect(await readFigures(page, names)).toEqual(rows)
    })

    test('taps and drafts that were left on phones reach the cards', async ({ newPhone }) => {
      const onlooker = await newPhone({ cookie: cookies.account, ...READS_ONLY })
      for (const [index, work] of waiting.entries()) {
        await comeBack(await newPhone({ cookie: cookies[work.holder], storage: work.storage }), work)
        const rows = facts.cardsAfter[index]
        await expect
          .poll(() => readCards(onlooker, seeded), {
            message: work.what,
          })
          .toEqual(rows)
      }
    })

    test('a personal link, a room’s code and a sub request each let the right player in', async ({
      newPhone,
    }) => {
      await expectCardOf('Cat', await cookieOf(await (await newPhone()).comeIn(links.join)), tonight)

      const ann = await newPhone()
      await ann.page.goto(links.room)
      await ann.button('Ann').click()
      await expectCardOf('Ann', await cookieOf(ann), tonight)

      const yan = await newPhone()
      await yan.page.goto(links.sub)
      await yan.field('Yan').check()
      await yan.page.getByRole('button', { name: /^Yes/ }).click()
      await expectCardOf('Yan', await cookieOf(yan), nextWeek)
    })

    test('an invitation makes an organizer, a reset link sets a password, and a stop-mail link stops mail', async ({
      newPhone,
    }) => {
      const una = await newPhone()
      await una.makeAccount(links.welcome, { name: 'Una', email: 'una@example.org', password })
      await expectAccountOf('una@example.org', await cookieOf(una))
      expect(await opens(`${home}/export/roster.csv`, await cookieOf(una))).toBe(true)

      const bea = await newPhone()
      await bea.page.goto(links.reset)
      await bea.page.locator('input[type=password]').fill('four more dice')
      await bea.page.keyboard.press('Enter')
      await expectAccountOf(seeded.forgetful, await cookieOf(bea))

      const player = await newPhone({ cookie: cookies.link, ...READS_ONLY })
      await player.page.goto(`${home}/reminders`)
      await expect(player.page.getByRole('checkbox', { name: /mail/i })).toBeChecked()
      const stranger = await newPhone()
      await stranger.page.goto(links.stopMail)
      await stranger.page.locator('form button').click()
      await expect(async () => {
        await player.page.reload()
        expect(await player.page.getByRole('checkbox', { name: /mail/i }).isChecked()).toBe(false)
      }).toPass({ timeout: 15_000 })
    })

    // PORT, DATA_DIR, DATABASE_URL and AUTH_SECRET are how every test here reaches the saved data.
    test('its other settings take effect', async ({ newPhone }) => {
      expect(site.printed, 'HOST').toContain(site.url)
      expect(await textAt(links.calendar), 'APP_URL').toContain(site.origin)
      expect(await opens('/sign-up'), 'OPEN_SIGNUP').toBe(true)
      const proxied = await post('/api/archive', '', {
        origin: site.origin,
        'x-forwarded-host': new URL(site.origin).host,
      })
      expect(proxied.status, 'TRUST_PROXY').toBe((await post('/api/archive', '')).status)

      await (await newPhone()).askForMail(/forgot/i, seeded.organizer)
      await expect
        .poll(() => site.smtp.inbox.map(({ to }) => to), { message: 'SMTP_URL and MAIL_FROM' })
        .toContain(seeded.organizer)
    })

    test('the commands back its site up, reset a password, and restore its backup', async ({ newPhone }) => {
      await site.stop()
      const made = (await run(['backup'], site.environment)).trim()
      expect(fs.statSync(made).size).toBeGreaterThan(0)
      await run(['restore', release.file('backup.json.gz')], site.environment)
      const email = organizerIn(release.file('backup.json.gz'))
      const [newPassword] = (await run(['reset-password', email], site.environment)).match(/(?<=: )\S+$/m)
      await site.start()

      const olive = await newPhone()
      await olive.signIn({ email, password: newPassword })
      await expectAccountOf(email, await cookieOf(olive))
      await expectBackedUpTables(await cookieOf(olive))
    })
  })
}

import fs from 'node:fs'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { addDays } from '@/lib/bunco/dates'
import { playAndClose } from '@/lib/features/demo/nights'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { claimPlayer } from '@/lib/features/groups/organizers'
import { listSeasons } from '@/lib/features/seasons/queries'
import { startPostgres } from '@/scripts/postgres'
import { cookieFor, TEST_SECRET, withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { READS } from './entry-points'
import { expect, test } from '../support/fixtures'

/** What React logs when it shows the error page. */
const FAILED_ON_THE_SERVER = /React error #441/

// These stop the database or read its log, so each has a server to itself.
const withOwnServer = test.extend({
  postgres: async ({}, use) => {
    const postgres = await startPostgres()
    await use(postgres)
    postgres.stop()
  },
  siteOptions: async ({ postgres }, use) =>
    use({ settings: { DATABASE_URL: postgres.url, AUTH_SECRET: TEST_SECRET }, mayLogErrors: true }),
})

withOwnServer(
  'while Postgres restarts people are told to try again, and then everything recovers',
  async ({ postgres, site, organizer: ann, newPhone }) => {
    const health = async () => (await fetch(`${site.url}/api/health`)).status
    const night = await ann.addNight({ hostess: 'Ann' })
    await ann.page.goto(`${night}/tables`)
    await ann.button('Draw the seats').click()
    await expect(ann.section('Round 1 of 18')).toBeVisible()
    const [bea, cat, dot] = [
      await (await newPhone()).comeIn(await ann.linkFor('Bea')),
      await (await newPhone()).comeIn(await ann.linkFor('Cat')),
      await (await newPhone({ expectedError: FAILED_ON_THE_SERVER })).comeIn(await ann.linkFor('Dot')),
    ]
    for (const player of [bea, cat]) await player.goTo('Home', 'My table')
    await ann.goTo('Players', 'Add players')
    await ann.fill({ 'Who?': 'Una' })

    postgres.stop()
    expect(await health()).toBe(503)
    await ann.button('Add them').click()
    await expect(ann.text('please try again')).toBeVisible()
    await expect(ann.field('Who?')).toHaveValue('Una')
    await bea.page.getByRole('button', { name: /won$/ }).first().click()
    await expect(bea.text('1 tap waiting')).toBeVisible()
    await dot.page.reload()
    await dot.sees('That didn’t load')
    await expect(dot.page.locator('body')).toHaveCSS('background-color', 'rgb(253, 245, 234)')
    // A table's phone tries to read its page again each time that its stream is refused.
    const triesAgain = () => cat.page.waitForResponse((response) => response.request().method() === 'POST')
    await triesAgain().then(triesAgain)
    await expect(cat.text('Round 1 of 18')).toBeVisible()
    await expect(bea.text('1 tap waiting')).toBeVisible()

    postgres.start()
    await expect.poll(health).toBe(200)
    await dot.button('Try again').click()
    await dot.sees('Hello, Dot')
    await ann.button('Add them').click()
    await expect(ann.section('Members (5)')).toBeVisible()
    await expect(cat.text('Round 2 of 18')).toBeVisible()
    await bea.page.getByRole('button', { name: /won$/ }).first().click()
    await expect(cat.text('Round 3 of 18')).toBeVisible()
    expect(await site.stop()).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/[0-9a-f]{32}/) })
  },
)

withOwnServer('no page makes more queries for more players or nights', async ({ postgres, site }) => {
  async function groupOf(players, nights) {
    const group = await makeGroup({
      members: ['Ann', 'Cat', ...Array.from({ length: players - 2 }, (_, index) => `Player ${index}`)],
    })
    await claimPlayer(await group.manage(), group.ids.Cat)
    for (let day = 1; day <= nights; day++) {
      await playAndClose(
        await group.as('Ann'),
        (await group.addNight(addDays('2025-01-01', day))).id,
        [],
        seededRandom(day),
        true,
      )
      await group.addNight(group.inDays(60 + day))
    }
    const night = await group.addNight(group.today)
    await night.draw()
    const season = (await listSeasons(await group.manage())).at(-1)
    return {
      tonight: toDateColumn(group.today),
      cookie: await cookieFor(group.grants.Olive),
      params: {
        groupId: group.id,
        nightId: night.id,
        playerId: group.ids.Ann,
        seasonId: season.id,
        file: 'workbook.xlsx',
      },
    }
  }
  const groups = await withDatabase(site.environment, async () => {
    const made = [await groupOf(8, 2), await groupOf(24, 9)]
    await expect
      .poll(() =>
        db().night.count({ where: { chase: null, date: { in: made.map(({ tonight }) => tonight) } } }),
      )
      .toBe(0)
    await expect.poll(() => db().notice.count({ where: { way: null, expiresAt: { gt: now() } } })).toBe(0)
    await db().$executeRaw`ALTER SYSTEM SET log_statement = 'all'`
    await db().$executeRaw`SELECT pg_reload_conf()`
    return made
  })
  async function queriesFor(route, { cookie, params }) {
    const before = fs.statSync(postgres.log).size
    await (
      await fetch(site.url + route.replace(/\[(\w+)\]/g, (_, param) => params[param]), {
        headers: { cookie },
        redirect: 'manual',
      })
    ).text()
    return (
      fs
        .readFileSync(postgres.log)
        .subarray(before)
        .toString()
        // The timers look at these two tables all the while.
        .match(/LOG: +(execute|statement)(?!.*"(Mail|Chase)")/g)?.length ?? 0
    )
  }
  // A timer's other queries can only add to a count.
  const fewestFor = async (route, group) =>
    Math.min(await queriesFor(route, group), await queriesFor(route, group), await queriesFor(route, group))
  for (const route of Object.keys(READS).filter(
    (each) => each.includes('[groupId]') && !each.startsWith('/api'),
  )) {
    const few = await fewestFor(route, groups[0])
    expect(few, route).toBeGreaterThan(0)
    expect.soft(await fewestFor(route, groups[1]), route).toBe(few)
  }
})

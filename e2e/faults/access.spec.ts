import fs from 'node:fs'
import path from 'node:path'
import { dump, HOUSEKEEPING } from '@/lib/base/backup/dump'
import { restoreBackup } from '@/lib/base/backup/restore'
import { db } from '@/lib/base/db/client'
import { readMigrations } from '@/lib/base/db/migrate'
import { NO_ACCESS } from '@/lib/core/access/access'
import { GROUP_SUSPENDED } from '@/lib/core/records/group'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { builtActions, callAction } from '@/testing/actions'
import { withDatabase } from '@/testing/direct'
import { TABLES } from '@/testing/tables'
import { makeTwoGroups } from './cast'
import { ACTIONS, OPERATOR, POSTS, READS, WEBHOOKS } from './entry-points'
import { expect, test } from '../support/fixtures'

// One form subscribes a browser, and the stand-ins keep any push to it on this machine.
test.use({ siteOptions: { onServer: true, withServices: true, seed: makeTwoGroups } })

const NOWHERE = '0'.repeat(26)
const PARAMS = {
  groupId: 'group',
  nightId: 'night',
  playerId: 'Cat',
  seasonId: 'season',
  collectionId: 'tickets',
}
const pathFor = (route, ids) =>
  route
    .replace('[page]', 'game')
    .replace('screenshots/[file]', 'screenshots/home.png')
    .replace('[file]', 'archive.json')
    .replace('[token]', 'x')
    .replace(/\[(\w+)\]/g, (_, param) => ids[PARAMS[param]])
const lettersFor = (who, viewers) =>
  viewers
    .map(({ letter }) => letter)
    .filter((letter) => who === '*' || who.includes(letter))
    .join('')

/** The rows that the site writes by itself as it sends its notices. */
const BY_THE_TIMER = { Link: `kind = 'messages'` }

/** Of all that people have stored. One statement, since it is taken after every write. */
async function fingerprint() {
  const tables = TABLES.filter((table) => !HOUSEKEEPING.includes(table)).map((table) => {
    const theirs = BY_THE_TIMER[table] ? `WHERE NOT (${BY_THE_TIMER[table]})` : ''
    return `(SELECT md5(array_agg(t::text ORDER BY t::text)::text) FROM "${table}" t ${theirs}) AS "${table}"`
  })
  return JSON.stringify((await db().$queryRawUnsafe(`SELECT ${tables}`))[0], null, 1)
}

test('every page, route and action has a row', () => {
  const routes = Object.values(JSON.parse(fs.readFileSync('.next/app-path-routes-manifest.json', 'utf8')))
  const nextsOwn = ['/_not-found', '/_global-error', '/icon.svg', '/apple-icon.png', '/manifest.webmanifest']
  expect([...Object.keys({ ...READS, ...POSTS }), ...WEBHOOKS, ...nextsOwn].sort()).toEqual(routes.sort())
  expect([...new Set(ACTIONS.map(({ name }) => name))].sort()).toEqual(Object.keys(builtActions()).sort())
})

test('each page, stream and download opens for exactly those who may, and shows each no more than her share', async ({
  site,
}) => {
  const { ours, theirs, viewers, personalLinks } = site.seeded
  async function get(path, { cookie }) {
    const response = await fetch(site.url + path, { headers: { cookie }, redirect: 'manual' })
    const isStream = response.headers.get('content-type') === 'text/event-stream'
    const body = isStream ? await response.body.cancel().then(() => '') : await response.text()
    return {
      body,
      headers: response.headers,
      // The way back is left out, since it only repeats what she asked for.
      answer: `${response.status} ${response.headers.get('location')?.replace(/\?to=.*/, '') ?? ''}`.trim(),
    }
  }
  const isRefused = ({ answer }) => answer === '404' || answer === '307 /sign-in'

  async function walk(route, who) {
    let admitted = ''
    for (const viewer of viewers) {
      const where = `${route} as ${viewer.letter}`
      const page = await get(pathFor(route, ours), viewer)
      expect(page.answer, where).toMatch(/^(200|404|307 \/.*)$/)
      expect(page.headers.get('content-security-policy'), where).toMatch(/script-src 'self' 'nonce-[\w-]+';/)
      expect(Object.fromEntries(page.headers), where).toMatchObject({
        'referrer-policy': 'strict-origin',
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
      })
      if (!isRefused(page) || who === '*') admitted += viewer.letter
      else if (route.includes('Id]')) {
        const last = PARAMS[[...route.matchAll(/\[(\w+Id)\]/g)].at(-1)[1]]
        const missing = await get(
          pathFor(route, { ...ours, [viewer.letter < 'a' ? last : 'group']: NOWHERE }),
          viewer,
        )
        if (last !== 'group' || viewer.letter >= 'a')
          expect.soft(missing.answer, `${where}, for what does not exist`).toBe(page.answer)
      }

      if (page.headers.get('content-type')?.includes('html'))
        expect.soft(page.body.includes('<b>'), `${where} keeps a name as text`).toBe(false)
      if (viewer.letter !== 'O')
        expect
          .soft(
            personalLinks.filter((token) => page.body.includes(token)),
            `${where} shows no personal link`,
          )
          .toEqual([])
      if (!'OHKM'.includes(viewer.letter))
        expect
          .soft(page.body.match(/bea@example.org|555.0102/)?.[0], `${where} shows no member’s details`)
          .toBeUndefined()
      if (!'OHKMSRU'.includes(viewer.letter))
        expect.soft(page.body.match(/Elm St|555.0177/)?.[0], `${where} shows no address`).toBeUndefined()
    }
    expect.soft(admitted, route).toBe(lettersFor(who, viewers))

    for (const [param, name] of Object.entries(PARAMS).filter(([each]) => route.includes(`[${each}]`))) {
      const viewer = viewers.find(({ letter }) => letter === who[0])
      const [foreign, missing] = [
        await get(pathFor(route, { ...ours, [name]: theirs[name] }), viewer),
        await get(pathFor(route, { ...ours, [name]: NOWHERE }), viewer),
      ]
      expect
        .soft([isRefused(foreign), foreign.answer], `${route} with another group’s ${param}`)
        .toEqual([true, missing.answer])
    }
  }

  // Outside a step, Playwright looks through every earlier assertion at each new one.
  for (const [route, who] of Object.entries(READS)) await test.step(route, () => walk(route, who))
})

test('the chat’s links show a stranger names and dates, under any name that she picks, and nothing else', async ({
  site,
}) => {
  const { ours, sharedLinks, personalLinks } = site.seeded
  for (const link of sharedLinks) {
    for (const name of ['nobody', ours.Ann, ours.Bea, ours.Cat]) {
      const response = await fetch(`${site.url}${link}?as=${name}`, { redirect: 'manual' })
      const body = await response.text()
      expect([response.status, body.includes('Test Bunco')], link).toEqual([200, true])
      expect(
        body.match(
          /Elm St|555.01|example\.(org|com)|Ann-Park|<b>|>[^<]*\$\d[^<"]*<\/(p|span|div|strong)/,
        )?.[0],
        link,
      ).toBeUndefined()
      expect(
        personalLinks.filter((token) => body.includes(token)),
        link,
      ).toEqual([])
    }
  }
})

test('a suspended group is shut to every viewer and every link, and stays whole', async ({ site }) => {
  const { ours, viewers, sharedLinks, personalLinks } = site.seeded
  const operator = viewers.find(({ letter }) => letter === OPERATOR)
  const suspend = (suspended) =>
    callAction(site.url, 'suspendGroup', { id: ours.group, suspended }, { cookie: operator.cookie })
  const open = (path, cookie = '') => fetch(site.url + path, { headers: { cookie }, redirect: 'manual' })
  const insiders = viewers.filter(({ letter }) => letter < 'a')
  await suspend('true')

  for (const route of Object.keys(READS).filter((each) => each.includes('[groupId]')))
    expect((await open(pathFor(route, ours), insiders[0].cookie)).headers.get('location'), route).toBe(
      '/help/suspended',
    )
  for (const link of [...sharedLinks, `/join/${personalLinks[0]}`, ...site.seeded.otherLinks])
    expect((await open(link)).headers.get('location'), link).toBe('/help/suspended')
  for (const { letter, cookie } of insiders) {
    const fields = { groupId: ours.group, nightId: ours.night, coming: 'false' }
    expect((await callAction(site.url, 'rsvp', fields, { cookie })).said, letter).toBe(GROUP_SUSPENDED)
    expect((await open('/', cookie)).status, letter).toBe(307)
  }

  await suspend('false')
  for (const { letter, cookie } of insiders)
    expect((await open(`/groups/${ours.group}`, cookie)).status, letter).toBe(200)
})

test('each write is carried out for exactly those who may, and never reaches into another group', async ({
  site,
}) => {
  const { ours, theirs, viewers } = site.seeded
  await withDatabase(site.environment, async (connection) => {
    const snapshot = path.join(site.environment.DATA_DIR, 'snapshot')
    // The site measures its groups as it starts.
    await expect.poll(() => db().group.count({ where: { storedKb: 0 } })).toBe(0)
    await dump(connection, snapshot)
    const untouched = await fingerprint()
    const theirRows = async () => JSON.stringify(await makeArchive({ groupId: theirs.group }))
    const theirsBefore = await theirRows()
    const reset = async () =>
      (await fingerprint()) === untouched ||
      restoreBackup(connection, snapshot, readMigrations(process.cwd()))

    async function tryEveryone(label, who, names, send) {
      const isAdmitted = ({ letter }) => who === '*' || who.includes(letter)
      for (const viewer of viewers.filter((each) => !isAdmitted(each)))
        expect.soft((await send(ours, viewer)).said, `${label} as ${viewer.letter}`).toBe(NO_ACCESS)
      expect(await fingerprint(), `${label} changes nothing when refused`).toBe(untouched)

      for (const viewer of viewers.filter(isAdmitted).slice(who === '*' ? -2 : 0)) {
        expect
          .soft((await send(ours, viewer)).said, `${label} as ${viewer.letter}`)
          .not.toMatch(/can’t do that|didn’t go through|^to [45]|^Choose|^Type/)
        await reset()
      }
      // The operator's forms are about every group.
      const sender = who !== OPERATOR && viewers.find(({ letter }) => letter === who[0])
      for (const name of sender ? names : []) {
        const foreign = await send({ ...ours, [name]: theirs[name] }, sender)
        expect
          .soft(foreign.body.includes('Theirs '), `${label} with their ${name} shows nothing of theirs`)
          .toBe(false)
        expect(await theirRows(), `${label} with their ${name} leaves them alone`).toBe(theirsBefore)
        await reset()
        const missing = await send({ ...ours, [name]: NOWHERE }, sender)
        expect
          .soft(foreign.said.replace(/\w{26}/g, ''), `${label} with their ${name}`)
          .toBe(missing.said.replace(/\w{26}/g, ''))
        await reset()
      }
    }

    const walk = (label, ...given) => test.step(label, () => tryEveryone(label, ...given))

    for (const [route, [who, bodyFor]] of Object.entries(POSTS)) {
      await walk(
        route,
        who,
        ['group', 'night'].filter((name) => route.includes(`[${name}Id]`)),
        async (ids, viewer) => {
          const body = await (
            await fetch(site.url + pathFor(route, ids), {
              method: 'POST',
              headers: { cookie: viewer.cookie, origin: site.url },
              body: bodyFor(viewer),
            })
          ).text()
          return { body, said: JSON.parse(body).error ?? 'done' }
        },
      )
    }
    for (const { name, who, fields } of ACTIONS) {
      const names = new Set(
        [...`$group ${fields}`.matchAll(/\$(\w+)/g)].map(([, each]) => each).filter((each) => each !== 'me'),
      )
      await walk(name, who, [...names], (ids, { cookie, me }) => {
        const query = `groupId=$group&${fields}`.replace(/\$(\w+)/g, (_, each) => ({ ...ids, me })[each])
        return callAction(site.url, name, Object.fromEntries(new URLSearchParams(query)), { cookie })
      })
    }
  })
})

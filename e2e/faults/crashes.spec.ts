import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '@/lib/base/db/client'
import { addDays } from '@/lib/bunco/dates'
import { sumOf } from '@/lib/bunco/sum'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { groupPath, nightApiPath } from '@/lib/web/paths'
import { cookieFor, openStream, postJson, withDatabase } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { expect, test } from '../support/fixtures'

async function seed() {
  const group = await makeGroup()
  const night = await group.addNight(group.today)
  await night.draw()
  const writers = await Promise.all(
    ['Ann', 'Bea', 'Cat', 'Dot'].map(async (name) => ({
      playerId: group.ids[name],
      cookie: await cookieFor(group.grants[name]),
    })),
  )
  return { writers, api: nightApiPath(await night.read(), '').replace(/\/?$/, '/') }
}

for (const onServer of [false, true]) {
  test.describe(onServer ? 'on a server' : 'embedded', () => {
    test.use({ siteOptions: { onServer, seed } })

    test('after each of twenty kill -9s during writes it starts again, with every save that it acknowledged', async ({
      site,
    }) => {
      const { writers, api } = site.seeded
      const [acknowledged, randomBelow] = [[], seededRandom(21)]
      async function writeUntilKilled({ playerId, cookie }) {
        for (;;) {
          const operation = { id: randomUUID(), kind: 'points', points: acknowledged.length + 1 }
          const response = await postJson(`${site.url}${api}marks`, cookie, {
            playerId,
            operations: [operation],
          }).catch(() => null)
          if (!response) return
          expect(response.status).toBe(200)
          acknowledged.push(operation.id)
        }
      }
      for (let kill = 0; kill < 20; kill++) {
        const [before, writing] = [acknowledged.length, Promise.all(writers.map(writeUntilKilled))]
        await expect.poll(() => acknowledged.length, { intervals: [20] }).toBeGreaterThan(before)
        await sleep(randomBelow(300))
        await site.stop('SIGKILL')
        await writing
        await site.start()
      }
      await site.stop()
      await withDatabase(site.environment, async () => {
        const stored = (await db().cardOperation.findMany()).map(({ id }) => id)
        expect(acknowledged.filter((id) => !stored.includes(id))).toEqual([])
        // Each save raised its card's version in the same transaction.
        expect(sumOf(await db().scorecard.findMany(), ({ version }) => version)).toBe(stored.length)
      })
    })

    test('SIGTERM ends open streams and then the site, cleanly', async ({ site }) => {
      const { writers, api } = site.seeded
      const streams = await Promise.all(
        writers.map(({ cookie }, index) =>
          openStream(site.url + api + (index % 2 ? 'live' : 'changes'), cookie),
        ),
      )
      expect((await site.stop()).code).toBe(0)
      expect(await Promise.all(streams.map(({ ended }) => ended))).toEqual(Array(4).fill('cleanly'))
    })
  })
}

test.describe('a long import on the embedded database', () => {
  async function seedOrganizer() {
    const group = await makeGroup()
    return { home: groupPath(group.id), cookie: await cookieFor(group.grants.Olive) }
  }
  test.use({ siteOptions: { seed: seedOrganizer } })

  test('lets pages be served, and leaves nothing if the site is killed halfway', async ({ site }) => {
    const { home, cookie } = site.seeded
    const cards = Array.from(
      { length: 900 * 40 },
      (_, at) => `${addDays('2005-01-01', 7 * Math.floor(at / 40))},Newcomer ${at % 40},9`,
    )
    const body = new FormData()
    body.set('options', '{"kind": "results", "confirmed": true}')
    body.set('file', new Blob([['Date,Name,Wins', ...cards].join('\n')]))
    const importing = fetch(`${site.url}/api${home}/import`, {
      method: 'POST',
      body,
      headers: { cookie, origin: site.url },
    }).then(
      (response) => response.text(),
      () => 'cut short',
    )
    const players = async () => (await fetch(`${site.url}${home}/players`, { headers: { cookie } })).text()
    await expect
      .poll(async () => (await players()).includes('Newcomer 7'), { intervals: [20], timeout: 60_000 })
      .toBe(true)
    await site.stop('SIGKILL')
    expect(await importing).toBe('cut short')

    await site.start()
    await site.stop()
    await withDatabase(site.environment, async () => {
      const counts = [db().night, db().import, db().player].map((table) => table.count())
      expect(await Promise.all(counts)).toEqual([0, 0, 5])
    })
  })
})

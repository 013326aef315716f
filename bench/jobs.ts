import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '@/lib/base/db/client'
import { SUBS } from '@/lib/features/demo/people'
import { groupPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { inDatabase, run, urlOf } from './databases'
import { keepLatestNights, makeModelGroup, NAMES, repeatSeason } from './seed'
import { startSite } from './sites'
import { median, timed } from './timing'

const DAYS_OF_MONTH = [10, 20]
/** Three alone, and one beside another group. */
const RUNS = 4
const [GROUPS_REMINDED, STARTS_WITHIN_MS, REMINDING_MS] = [100, 35_000, 30_000]

const organizerOf = async ({ id, grants }) => ({ path: groupPath(id), cookie: await cookieFor(grants.Olive) })

async function seed(nights) {
  await run('postgres', `CREATE DATABASE nights${nights}`)
  const seeded = await inDatabase(`nights${nights}`, async (connection) => {
    const old = await makeModelGroup(1, DAYS_OF_MONTH)
    await repeatSeason(connection, old.id, Math.floor(nights / (12 * DAYS_OF_MONTH.length)))
    await keepLatestNights(connection, nights)
    await db().account.update({ where: { id: old.account.id }, data: { isOperator: true } })
    const empty = []
    while (empty.length < RUNS) empty.push(await organizerOf(await makeGroup({ members: NAMES, subs: SUBS })))
    return {
      old: await organizerOf(old),
      playerId: old.ids.Cat,
      other: await organizerOf(await makeGroup()),
      empty,
    }
  })
  await run(`nights${nights}`, 'VACUUM ANALYZE')
  return { ...seeded, databaseUrl: urlOf(`nights${nights}`) }
}

/** The import comes last, since it adds to what a backup holds. */
async function jobsAt(url, { old, playerId, empty }) {
  const get = (path) => () => timed(url + path, old.cookie)
  const cards = await (
    await fetch(`${url}${old.path}/export/scorecards.csv`, { headers: { cookie: old.cookie } })
  ).blob()
  return {
    hall: get(`${old.path}/hall`),
    player: get(`${old.path}/players/${playerId}`),
    workbook: get(`${old.path}/export/workbook.xlsx`),
    archive: get(`${old.path}/export/archive.json`),
    backup: get('/api/backup'),
    async import(turn) {
      const [{ path, cookie }, body, start] = [empty[turn], new FormData(), performance.now()]
      body.set('options', '{"kind": "results", "confirmed": true}')
      body.set('file', cards)
      const answer = await (
        await fetch(`${url}/api${path}/import`, { method: 'POST', body, headers: { cookie, origin: url } })
      ).json()
      if (!answer.done) throw new Error(answer.error)
      return performance.now() - start
    },
  }
}

/** Another group opens a small page again and again until the job is done. */
async function longestWaitDuring(job, url, { path, cookie }) {
  let [isDone, longest] = [false, 0]
  const working = job().finally(() => (isDone = true))
  while (!isDone) longest = Math.max(longest, await timed(`${url}${path}/more`, cookie))
  await working
  return longest
}

async function warmUp(url, { path, cookie }) {
  for (let visit = 0; visit < 50; visit++) await timed(`${url}${path}/more`, cookie)
}

/** Each job's time alone, and the longest that another group waits while it runs once more. */
async function measure({ url }, seeded, runs = RUNS) {
  await warmUp(url, seeded.other)
  const figures = {}
  for (const [name, job] of Object.entries(await jobsAt(url, seeded))) {
    const times = []
    for (let turn = 1; turn < runs; turn++) times.push(await job(turn))
    figures[name] = { ms: median(times), stallMs: await longestWaitDuring(() => job(0), url, seeded.other) }
  }
  return figures
}

/** The invitations of 100 groups come due together, once the site has been started and warmed up. */
async function stallDuringReminders() {
  await run('postgres', 'CREATE DATABASE reminders')
  const { other, dueAt } = await inDatabase('reminders', async () => {
    for (let made = 0; made < GROUPS_REMINDED; made++) {
      const group = await makeGroup({ members: NAMES })
      await group.addNight(group.inDays(5))
    }
    const at = new Date(Date.now() + STARTS_WITHIN_MS)
    const nights = await db().night.findMany()
    await db().chase.createMany({ data: nights.map(({ id }) => ({ nightId: id, at, lookedAt: new Date() })) })
    return { other: await organizerOf(await makeGroup()), dueAt: at.getTime() }
  })
  const site = await startSite('start', { restoring: urlOf('reminders') })
  await warmUp(site.url, other)
  if (Date.now() > dueAt) throw new Error('The reminders came due before the site was ready.')
  await sleep(dueAt - Date.now())
  const stallMs = await longestWaitDuring(() => sleep(REMINDING_MS), site.url, other)
  await site.stop()
  return stallMs
}

async function measureEmbedded(seeded) {
  const site = await startSite('start', { restoring: seeded.databaseUrl })
  const figures = { embedded: await measure(site, seeded, 2), embeddedPeakMb: site.peakMb() }
  await site.stop()
  return { ...figures, remindersStallMs: await stallDuringReminders() }
}

export const measureEmbeddedJobs = async (nights) => measureEmbedded(await seed(nights))

export async function measureJobs() {
  const figures = {}
  for (const nights of [100, 1000]) {
    const seeded = await seed(nights)
    if (nights === 100) Object.assign(figures, await measureEmbedded(seeded))
    const site = await startSite('start', seeded)
    figures[nights] = await measure(site, seeded)
    await site.stop()
  }
  return figures
}

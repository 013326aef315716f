// Figures in processor time or in queries, which other work on the machine hardly moves.
import { once } from 'node:events'
import net from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '@/lib/base/db/client'
import { addDays } from '@/lib/bunco/dates'
import { groupPath } from '@/lib/web/paths'
import { cookieFor } from '@/testing/direct'
import { makeGroup } from '@/testing/group'
import { runImport } from '@/testing/imports'
import { inDatabase, run, urlOf } from './databases'
import { makeInvitation } from './seed'
import { startSite } from './sites'
import { median, timed } from './timing'

const [NIGHTS, VISITS, PHONES, PREVIEWS, IDLE_MINUTES] = [48, 5, 12, 5, 2]

async function processorMs(site, work) {
  const before = site.processorSeconds()
  await work()
  return 1000 * (site.processorSeconds() - before)
}

/** Four years of cards, with the usual prizes. */
async function makeCrowd(players) {
  const group = await makeGroup()
  const rows = Array.from({ length: NIGHTS * players }, (_, index) => {
    const [night, player] = [Math.floor(index / players), index % players]
    const wins = (night * player + 7 * night + 5 * player) % 19
    return [addDays(group.today, -30 * (night + 1)), `Player ${player}`, wins, (index % 7) % 4].join()
  })
  const access = await group.manage()
  await runImport(access, { text: `Date,Name,Wins,Buncos\n${rows.join('\n')}` }, { kind: 'results', who: {} })
  await db().night.updateMany({ where: { groupId: group.id }, data: { prizePlan: access.group.prizePlan } })
  const { id } = await db().player.findFirst({ where: { groupId: group.id, name: 'Player 1' } })
  return {
    cookie: await cookieFor(group.grants.Olive),
    paths: { hall: groupPath(group.id, 'hall'), player: groupPath(group.id, `players/${id}`) },
  }
}

async function measureCrowd(site, { cookie, paths }) {
  const figures = {}
  for (const [name, path] of Object.entries(paths)) {
    const visit = async () => {
      for (let turn = 0; turn < VISITS; turn++) await timed(site.url + path, cookie)
    }
    await visit()
    figures[name] = (await processorMs(site, visit)) / VISITS
  }
  return figures
}

/** Each link's picture is new to the site, so its one drawing is counted. The first link only warms up. */
async function measurePreviews(site, invitations) {
  const turns = []
  const together = (path) => () =>
    Promise.all(Array.from({ length: PHONES }, () => timed(site.url + path, '')))
  for (const path of invitations)
    turns.push({
      pages: await processorMs(site, together(path)),
      pictures: await processorMs(site, together(`${path}/picture`)),
      again: await processorMs(site, together(`${path}/picture`)),
    })
  return Object.fromEntries(
    Object.keys(turns[0]).map((key) => [key, median(turns.slice(1).map((turn) => turn[key]))]),
  )
}

/** Stands between a site and Postgres, and counts the protocol's Query and Execute messages. */
async function countingQueries(databaseUrl) {
  const [target, counter] = [new URL(databaseUrl), { queries: 0 }]
  const proxy = net.createServer((client) => {
    const server = net.connect(Number(target.port), target.hostname)
    for (const socket of [client, server]) socket.on('error', () => {})
    client.pipe(server).pipe(client)
    // A connection's first message has no letter before its length.
    let [unread, letters] = [Buffer.alloc(0), 0]
    client.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes])
      while (unread.length >= letters + 4 && unread.length >= letters + unread.readInt32BE(letters)) {
        if (/[QE]/.test(unread.toString('latin1', 0, letters))) counter.queries++
        unread = unread.subarray(letters + unread.readInt32BE(letters))
        letters = 1
      }
    })
  })
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
  return { counter, url: Object.assign(new URL(databaseUrl), { port: proxy.address().port }).href }
}

/** Reminders are looked for on the hour, so of two minutes the quieter counts. */
async function measureIdle(databaseUrl) {
  const { counter, url } = await countingQueries(databaseUrl)
  const site = await startSite('start', { databaseUrl: url })
  const minutes = []
  await sleep(20_000)
  while (minutes.length < IDLE_MINUTES) {
    counter.queries = 0
    await sleep(60_000)
    minutes.push(counter.queries)
  }
  await site.stop()
  return minutes
}

export async function measureWork() {
  await run('postgres', 'CREATE DATABASE work')
  const seeded = await inDatabase('work', async () => {
    const invitations = []
    while (invitations.length <= PREVIEWS)
      invitations.push(await makeInvitation(`Taco night ${invitations.length}`))
    return { invitations, few: await makeCrowd(40), many: await makeCrowd(400) }
  })
  await run('work', 'VACUUM ANALYZE')
  const idleMinutes = await measureIdle(urlOf('work'))
  const site = await startSite('start', { databaseUrl: urlOf('work') })
  const [manyMs, fewMs] = [await measureCrowd(site, seeded.many), await measureCrowd(site, seeded.few)]
  const previewMs = await measurePreviews(site, seeded.invitations)
  await site.stop()
  return {
    playersRatio: Math.max(...Object.keys(fewMs).map((page) => manyMs[page] / (10 * fewMs[page]))),
    previewRatio: previewMs.pictures / previewMs.pages,
    idleQueries: Math.min(...idleMinutes),
    details: { fewMs, manyMs, previewMs, idleMinutes },
  }
}

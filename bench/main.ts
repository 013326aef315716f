import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '@/lib/base/db/client'
import { sumOf } from '@/lib/bunco/sum'
import { groupPath } from '@/lib/web/paths'
import { callAction } from '@/testing/actions'
import { inDatabase, run, urlOf } from './databases'
import { measureTaps, seedForTaps } from './feel'
import { measureJobs } from './jobs'
import { onSlowPhone } from './phone'
import { copyGroup, makeInvitation, makeModelGroup, makeNightInPlay, membersOfCopies } from './seed'
import { startFloor, startSite } from './sites'
import { acknowledged, playAll, tap } from './taps'
import { median, mediansInTurn, percentile, timed } from './timing'
import { measureWork } from './work'

const TARGETS = {
  tabTrips: 1,
  feedbackMs: 100,
  phoneRatio: 1.5,
  invitationRatio: 1.5,
  serverRatio: 1.8,
  extraJsKb: 35,
  historyRatio: 1.15,
  groupsRatio: 1.15,
  tapRatio: 5,
  eventRatio: 2,
  lostTaps: 0,
  growthRatio: 1.2,
  previewRatio: 1.5,
  idleQueries: 1,
  stallRatio: 25,
  embeddedStallRatio: 40,
  rssMb: 450,
  embeddedRssMb: 450,
}
const TURNS = { warmUp: 500, measured: 500 }
const VETERANS = 50

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

console.error('Seeding 1,000 groups, and 10,000…')
await run('postgres', 'CREATE DATABASE thousand')
const { model, veteran, invitation, nights, small, large, forTaps } = await inDatabase(
  'thousand',
  async (connection) => {
    const [model, veteran, nights] = [await makeModelGroup(1), await makeModelGroup(10), []]
    await copyGroup(connection, model.id, 1, 1000)
    await copyGroup(connection, veteran.id, 1, VETERANS)
    while (nights.length < 20) nights.push(await makeNightInPlay(12, 1))
    return {
      model,
      veteran,
      nights,
      invitation: await makeInvitation(),
      forTaps: await seedForTaps(),
      small: await makeNightInPlay(12, 1),
      large: await makeNightInPlay(400, 18),
    }
  },
)
await run('postgres', 'CREATE DATABASE many TEMPLATE thousand')
await inDatabase('many', (connection) => copyGroup(connection, model.id, 1001, 10_000))
for (const database of ['thousand', 'many']) await run(database, 'VACUUM ANALYZE')
await run('postgres', 'CHECKPOINT')

const [site, bigSite, floor] = await Promise.all([
  startSite('start', { databaseUrl: urlOf('thousand') }),
  startSite('start', { databaseUrl: urlOf('many') }),
  startFloor(urlOf('thousand')),
])
const [members, veterans, manyMembers] = [
  await membersOfCopies(model, 1, 1000),
  await membersOfCopies(veteran, 1, VETERANS),
  await membersOfCopies(model, 1, 10_000, 10),
]
const rotating = (people, urlFor) => (turn) => {
  const { groupId, cookie } = people[turn % people.length]
  return timed(urlFor(groupId), cookie)
}
const standingsAt =
  ({ url }) =>
  (groupId) =>
    url + groupPath(groupId, 'standings')

console.error('Timing pages…')
const server = await mediansInTurn(
  {
    floor: rotating(members, (groupId) => `${floor.url}/${groupId}`),
    standings: rotating(members, standingsAt(site)),
    manyGroups: rotating(manyMembers, standingsAt(bigSite)),
  },
  TURNS,
)
await bigSite.stop()
const history = await mediansInTurn(
  {
    one: rotating(members.slice(0, VETERANS), standingsAt(site)),
    ten: rotating(veterans, standingsAt(site)),
  },
  { warmUp: VETERANS, measured: 300 },
)

console.error('On the slow phone…')
const [{ groupId, cookie }] = members
const phone = await onSlowPhone({
  floor: { url: `${floor.url}/${groupId}`, cookie, selector: 'main p' },
  standings: {
    url: standingsAt(site)(groupId),
    cookie,
    selector: 'table[aria-label=Members] tbody:nth-of-type(12) tr:last-child',
  },
  invitation: { url: site.url + invitation, selector: '[aria-label="Pick your name"] a:last-child' },
  home: { url: site.url + small.path.replace(/\/nights.*/, ''), cookie: small.cookie },
  scorecard: { url: `${site.url}${small.path}/my-card`, cookie: small.cookie },
})

const feel = await measureTaps(site, forTaps)

console.error('Tapping…')
const events = await mediansInTurn(
  {
    small: (turn) => tap(site.url, small, (turn % small.tables) + 1),
    large: (turn) => tap(site.url, large, (turn % small.tables) + 1),
  },
  { warmUp: 200, measured: 200 },
)
const tapRuns = []
while (tapRuns.length < 3) tapRuns.push(await playAll(site.url, nights))
const tapMs = tapRuns.map(({ delays }) => percentile(delays, 0.95))
await sleep(10_000)
const rssMb = site.rssMb()
const stored = await inDatabase('thousand', () =>
  db().playEvent.count({ where: { id: { in: acknowledged } } }),
)

await site.stop()

console.error('Big jobs…')
const jobs = await measureJobs()
const worst = (figureOf) => Math.max(...Object.keys(jobs[1000]).map(figureOf))

console.error('Many players, previews and an idle site…')
const work = await measureWork()

console.error('The demo, embedded…')
const demo = await startSite('demo')
const entry = await callAction(demo.url, 'enterDemo', { role: 'member' })
for (let visit = 0; visit < 100; visit++)
  await timed(
    `${demo.url}${entry.said.match(/\/groups\/\w+/)[0]}${['', '/standings', '/nights', '/kitty'][visit % 4]}`,
    entry.cookie,
  )

const figures = {
  tabTrips: feel.tabTrips,
  feedbackMs: feel.feedbackMs,
  phoneRatio: phone.standings.ms / phone.floor.ms,
  invitationRatio: phone.invitation.ms / phone.floor.ms,
  serverRatio: server.standings / server.floor,
  extraJsKb: Math.max(phone.home.jsKb, phone.standings.jsKb, phone.scorecard.jsKb) - phone.floor.jsKb,
  historyRatio: history.ten / history.one,
  groupsRatio: server.manyGroups / server.standings,
  tapRatio: median(tapMs) / server.floor,
  eventRatio: events.large / events.small,
  lostTaps: Math.abs(acknowledged.length - stored) + sumOf(tapRuns, ({ misdelivered }) => misdelivered),
  growthRatio: Math.max(
    worst((job) => jobs[1000][job].ms / (10 * jobs[100][job].ms)),
    work.playersRatio,
  ),
  previewRatio: work.previewRatio,
  idleQueries: work.idleQueries,
  stallRatio: worst((job) => jobs[1000][job].stallMs) / server.floor,
  embeddedStallRatio:
    Math.max(
      worst((job) => jobs.embedded[job].stallMs),
      jobs.remindersStallMs,
    ) / server.floor,
  rssMb,
  embeddedRssMb: Math.max(demo.peakMb(), jobs.embeddedPeakMb),
}
const rounded = (_key, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value)
console.error(
  JSON.stringify(
    {
      serverMs: server,
      historyMs: history,
      phone,
      feel: feel.details,
      eventMs: events,
      tapMs,
      jobs,
      work: work.details,
    },
    rounded,
  ),
)
if (process.argv.includes('--json')) console.log(JSON.stringify(figures, rounded))
else
  console.table(
    Object.fromEntries(
      Object.entries(figures).map(([key, value]) => [
        key,
        {
          measured: rounded(key, value),
          target: TARGETS[key],
          met: TARGETS[key] === undefined ? undefined : value <= TARGETS[key],
        },
      ]),
    ),
  )
process.exit(0)

import fs from 'node:fs'
import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { addDays } from '@/lib/bunco/dates'
import { highlightsOf } from '@/lib/bunco/highlights'
import { nameIn } from '@/lib/core/records/night'
import { settlementOf } from '@/lib/core/records/night-results'
import { readNights } from '@/lib/core/records/read-nights'
import { exportTables } from '@/lib/features/exports/tables'
import { findKitty } from '@/lib/features/kitty/queries'
import { listSeasons } from '@/lib/features/seasons/queries'
import { boardOf } from '@/lib/features/standings/board'
import { COLUMNS } from '@/lib/features/standings/columns'
import { findStandings } from '@/lib/features/standings/queries'
import { findHall } from '@/lib/features/story/hall'
import { findPlayerStory } from '@/lib/features/story/player'
import { undoImport } from '@/lib/features/undoing-imports/mutations'
import { makeGroup } from '@/testing/group'
import { previewImport, runImport } from '@/testing/imports'
import { refused } from '@/testing/refused'
import { addSeasons } from './found-seasons'
import { matchName } from './names'
import { listImports } from './queries'

const RESULTS = {
  text: 'Date,Name,Wins,Buncos\n2023-01-12,ann,12,1\n,Sue B.,6,\n,Gia,9,\n2024-01-11,Ann,9,\n,Sue B.,11,2',
}
let group, access, options

beforeEach(async () => {
  group = await makeGroup({ members: ['Ann', 'Susan Brown'] })
  access = await group.manage()
  options = { kind: 'results', who: { 'Sue B.': group.ids['Susan Brown'] } }
})

const counts = () =>
  Promise.all([db().night, db().player, db().season, db().scorecard].map((table) => table.count()))

test('a likely name is a question, and nothing is imported until it is answered', async () => {
  const { names } = await previewImport(access, RESULTS, { kind: 'results', who: {} })
  expect(names.map(({ person, is, match }) => [person.name, is, match?.player.name])).toEqual([
    ['Ann', group.ids.Ann, 'Ann'],
    ['Gia', 'member', undefined],
    ['Sue B.', '', 'Susan Brown'],
  ])
  await expect(runImport(access, RESULTS, { kind: 'results', who: {} })).rejects.toThrow(
    refused('needs-answer', 'Sue B.'),
  )
})

test('results become closed nights with seasons and no money, add nothing when repeated, and can be undone', async () => {
  const before = await counts()
  expect(await runImport(access, RESULTS, options)).toBe('Imported 2 nights and 1 player.')
  expect(await findStandings(await group.member())).toMatchObject({
    season: { name: '2024' },
    members: [{ name: 'Susan Brown', wins: 11, losses: 7, buncos: 2, prizes: 0 }, { name: 'Ann' }],
  })
  expect(await findKitty(await group.member())).toMatchObject({ books: [], owedToIt: 0 })
  expect(await runImport(access, RESULTS, options)).toContain('nothing was added')
  expect(await undoImport(access, (await listImports(access))[0].id)).toBe('The import is undone.')
  expect(await counts()).toEqual(before)
})

test('an undo keeps a night that has been changed since', async () => {
  await runImport(access, RESULTS, options)
  await group.nightAt((await db().night.findFirst({ orderBy: { date: 'asc' } })).id).move('reopen')
  expect(await undoImport(access, (await listImports(access))[0].id)).toContain(
    'except for 1 night and 1 player',
  )
})

test('a problem found halfway adds nothing', async () => {
  const before = await counts()
  await expect(
    runImport(access, RESULTS, { kind: 'results', who: { 'Sue B.': group.ids.Ann } }),
  ).rejects.toThrow(refused('seated-already', 'Ann'))
  await expect(runImport(access, { text: `${RESULTS.text}\n2099-01-01,Ann,3,` }, options)).rejects.toThrow(
    refused('needs-answer', '2099'),
  )
  expect(await counts()).toEqual(before)
})

const MANY_NIGHTS = {
  text: ['Date,Name,Wins,Played as']
    .concat(
      Array.from({ length: 120 }, (_, week) => addDays('2021-01-07', 7 * week)).flatMap((date) =>
        ['Ann,9,member', 'Gia,8,member', 'Una,7,guest'].map((card) => `${date},${card}`),
      ),
    )
    .join('\n'),
}

test('a long import is whole, and its preview names each season’s champion', async () => {
  const { champions } = await previewImport(access, MANY_NIGHTS, options)
  expect(champions.map((season) => `${season.name} ${season.champions}`)).toEqual([
    '2023 Ann',
    '2022 Ann',
    '2021 Ann',
  ])
  expect(await runImport(access, MANY_NIGHTS, options)).toBe('Imported 120 nights and 1 player.')
  expect(await db().scorecard.count()).toBe(360)
})

test('a long import whose last nights cannot be stored leaves nothing', async () => {
  const everything = async () => [await counts(), await db().import.count()]
  const before = await everything()
  await db().$executeRaw`ALTER TABLE "Night" ADD CONSTRAINT failing CHECK (date < '2023-03-01')`
  try {
    await expect(runImport(access, MANY_NIGHTS, options)).rejects.toThrow('failing')
  } finally {
    await db().$executeRaw`ALTER TABLE "Night" DROP CONSTRAINT failing`
  }
  expect(await everything()).toEqual(before)
})

test('contacts fill in only what is blank, and an undo blanks it again', async () => {
  await db().player.update({ where: { id: group.ids.Ann }, data: { phone: '312-555-0199' } })
  const ann = () => db().player.findUnique({ where: { id: group.ids.Ann } })
  expect(
    await runImport(access, { text: 'Ann ann@example.com 312-555-0101' }, { kind: 'people', who: {} }),
  ).toBe('Imported 1 contact detail.')
  expect(await ann()).toMatchObject({ email: 'ann@example.com', phone: '312-555-0199' })
  await undoImport(access, (await listImports(access))[0].id)
  expect(await ann()).toMatchObject({ email: null, phone: '312-555-0199' })
})

test('a birthday fills a blank, stays out of history, and goes with an undo', async () => {
  const birthdays = async () =>
    (await db().player.findMany({ where: { birthday: { not: null } }, orderBy: { name: 'asc' } })).map(
      ({ name, birthday }) => `${name} ${birthday}`,
    )
  await runImport(access, { text: 'Name,Birthday\nAnn,March 12\nGia,May 7' }, { kind: 'people', who: {} })
  expect(await birthdays()).toEqual(['Ann 03-12', 'Gia 05-07'])
  expect(await db().historyEntry.findFirst({ where: { subject: 'Ann’s birthday' } })).toMatchObject({
    after: 'added',
  })
  await undoImport(access, (await listImports(access))[0].id)
  expect(await birthdays()).toEqual([])
})

test('a night in the break between seasons gets a season too', async () => {
  await db().season.updateMany({
    data: { startsOn: toDateColumn('2025-09-01'), endsOn: toDateColumn('2026-05-31') },
  })
  await runImport(access, { text: 'Date,Name,Wins\n2025-01-09,Ann,9\n2025-07-10,Ann,9' }, options)
  expect((await listSeasons(access)).map(({ from, to }) => `${from} ${to}`)).toEqual([
    '2025-09-01 2026-05-31',
    '2025-06-01 2025-08-31',
    '2024-09-01 2025-05-31',
  ])
})

test.for([
  ['Nancey', 'Nancy', []],
  ['Mary Jo', 'mary jo smith', []],
  ['Linda', 'Linda B', ['Linda K']],
  ['Dot', undefined, undefined],
])('%s may be %s', ([name, player, rivals]) => {
  const match = matchName(
    { name },
    ['Nancy', 'mary jo smith', 'Linda B', 'Linda K', 'Pat'].map((each) => ({ id: each, name: each })),
  )
  expect([match?.player.name, match?.rivals?.map((each) => each.name)]).toEqual([player, rivals])
})

test('in a file from before the group’s own nights, a new name is a former member, or a sub if it says so', async () => {
  for (const date of ['2025-01-09', '2025-02-13', '2025-03-13']) await group.addNight(date)
  const text = 'Date,Name,Wins,Losses\n2022-01-13,Wilma,9,9\n,Una (sub),9,9\n,Away,0,0\n,Vi,0,18'
  const { names } = await previewImport(access, { text }, { kind: 'results', who: {} })
  expect(names.map(({ person, is }) => [person.name, is])).toEqual([
    ['Una', 'sub'],
    ['Vi', 'retired'],
    ['Wilma', 'retired'],
  ])
})

test('a tick in a Sub column makes a sub', async () => {
  const text = 'Name,Sub?\nUna,yes\nVi,x\nWilma,no\nXia,\nYan (sub),'
  const { names } = await previewImport(access, { text }, { kind: 'people', who: {} })
  expect(names.map(({ person, is }) => `${person.name} ${is}`)).toEqual([
    'Una sub',
    'Vi sub',
    'Wilma member',
    'Xia member',
    'Yan sub',
  ])
})

const whoIn = async (text, kind = 'results', who = {}) =>
  (await previewImport(access, { text }, { kind, who })).names.map(
    ({ person, is }) => `${person.name}: ${is}`,
  )

test.for([
  ['people-subs-row.csv', ['Nora Quill: member', 'Opal Reyes: member', 'Pam Tully: sub']],
  ['people-counted-headings.txt', ['Nora Quill: member', 'Opal Reyes: member', 'Pam Tully: sub']],
  ['results-sub-marks.csv', ['Kim: sub', 'Nora Quill: member', 'Pam Tully: sub']],
])('%s gives each her role', async ([file, roles]) => {
  const text = fs.readFileSync(`${import.meta.dirname}/samples/${file}`, 'utf8')
  expect(await whoIn(text, file.split('-')[0])).toEqual(roles)
})

test('a sub stands in for the woman whom her mark names, and a guest stays off the roster', async () => {
  await runImport(
    access,
    { text: 'Date,Name,Wins\n2025-01-09,Pam (sub for Susan),9\n,Joy (guest),9' },
    options,
  )
  const seats = await db().attendee.findMany({ orderBy: { role: 'asc' } })
  expect(seats).toMatchObject([{ role: 'sub', forPlayerId: group.ids['Susan Brown'] }, { role: 'guest' }])
})

const LINDAS = 'Date,Name,Wins\n2025-01-09,Linda,9\n2025-02-13,Linda K.,8\n2025-03-13,Linda Kowalski,7'

test('one woman under three names becomes one player', async () => {
  expect(await whoIn(LINDAS)).toEqual([
    'Linda: same as Linda Kowalski',
    'Linda K.: same as Linda Kowalski',
    'Linda Kowalski: member',
  ])
  expect(await runImport(access, { text: LINDAS }, options)).toBe('Imported 3 nights and 1 player.')
  expect(await db().attendee.count({ where: { player: { name: 'Linda Kowalski' } } })).toBe(3)
})

test.for([
  ['she played beside the other', `${LINDAS}\n,Linda,6`, 'Linda: member'],
  ['she played beside the other’s short name', `${LINDAS}\n2025-02-13,Linda,6`, 'Linda: member'],
  ['there are two whom she could be', `${LINDAS}\n,Linda Brown,6`, 'Linda: '],
  [
    'she played beside the one on the roster',
    'Date,Name,Wins\n2025-01-09,Susan Brown,9\n,Sue,9',
    'Sue: member',
  ],
])('a short name is not taken for another when %s', async ([, text, proposal]) => {
  expect(await whoIn(text)).toContain(proposal)
})

test('on a list, a short name is the same woman if her phone is, another if it is not, and otherwise a question', async () => {
  const listWith = (phone) => `Linda Kowalski 312-555-0101\nLinda lk@example.com ${phone}`
  const proposals = await Promise.all(
    ['312-555-0101', '312-555-0102', ''].map((phone) => whoIn(listWith(phone), 'people')),
  )
  expect(proposals.map(([, linda]) => linda)).toEqual([
    'Linda: same as Linda Kowalski',
    'Linda: member',
    'Linda: ',
  ])
  await runImport(access, { text: listWith('312-555-0101') }, { kind: 'people', who: {} })
  expect(await db().player.findMany({ where: { email: 'lk@example.com' } })).toMatchObject([
    { name: 'Linda Kowalski' },
  ])
})

const WINTERS = ['2023-09', '2023-11', '2024-01', '2024-05', '2024-09', '2024-12', '2025-02', '2025-05']
const winters = (others = () => []) => ({
  text: [
    'Date,Name,Wins',
    ...WINTERS.flatMap((month, night) => ['Ann', ...others(night)].map((name) => `${month}-14,${name},9`)),
  ].join('\n'),
})

test('someone who played twice in two years is a sub, and a regular who stopped is a former member', async () => {
  const { text } = winters((night) => [...(night % 6 === 1 ? ['Una'] : []), night < 4 ? 'Vi' : 'Wilma'])
  expect((await whoIn(text)).slice(1)).toEqual(['Una: sub', 'Vi: retired', 'Wilma: member'])
  expect(await whoIn(text, 'results', { Una: 'member' })).toContain('Una: member')
})

const pastSeasons = async () =>
  (await listSeasons(access))
    .filter(({ from }) => from < '2025-06')
    .map(({ name, from, to }) => `${name} ${from} ${to}`)

test('nights from September to May become those seasons, unless she would have calendar years', async () => {
  await runImport(access, winters(), options)
  expect(await pastSeasons()).toEqual(['2024–25 2024-09-01 2025-05-31', '2023–24 2023-09-01 2024-05-31'])
  await undoImport(access, (await listImports(access))[0].id)
  await runImport(access, winters(), { ...options, calendarYears: true })
  expect((await pastSeasons()).map((season) => season.slice(0, 5))).toEqual(['2025 ', '2024 ', '2023 '])
})

test.for([
  ['Bunco 2024-25', [{ from: '2024-09-01', to: '2025-05-31' }]],
  ['Bunco 2024', []],
])('an autumn’s nights under “%s” are offered as %j', async ([title, seasons]) => {
  const text = `${title}\nDate,Name,Wins\nOct 17,Ann,9\nDec 19,Ann,9`
  expect((await previewImport(access, { text }, options)).seasons).toEqual(seasons)
})

test('a calendar year in which nothing has happened makes way for such a season, and one with a night does not', async () => {
  await db().season.updateMany({
    data: { startsOn: toDateColumn('2025-01-01'), endsOn: toDateColumn('2025-12-31') },
  })
  await runImport(access, winters(), options)
  expect(await pastSeasons()).toEqual(['2024–25 2024-09-01 2025-05-31', '2023–24 2023-09-01 2024-05-31'])
  await undoImport(access, (await listImports(access))[0].id)
  expect(await listSeasons(access)).toMatchObject([{ name: group.today.slice(0, 4) }])

  await group.addNight('2025-10-09')
  expect((await previewImport(access, winters(), options)).seasons).toEqual([
    { from: '2023-09-01', to: '2024-05-31' },
  ])
})

test('a calendar year that has come into use since the import was planned does not make way', async () => {
  await group.addNight(group.today)
  const overlapping = [{ from: addDays(group.today, -100), to: addDays(group.today, 100) }]
  await expect(addSeasons(db(), group.id, overlapping, [])).rejects.toThrow(refused('changed'))
})

test('nothing is imported while a question stands', async () => {
  const source = { text: 'Date,Name,Wins\n2025-01-09,Ann,20' }
  await expect(runImport(access, source, options)).rejects.toThrow(refused('needs-answer', 'Ann', '20 wins'))
  const { questions } = await previewImport(access, source, options)
  expect(await runImport(access, source, { ...options, settled: questions })).toBe('Imported 1 night.')
})

test('a card is a member’s unless its own row says otherwise, and the preview names the champion', async () => {
  await db().player.update({ where: { id: group.ids.Ann }, data: { role: 'sub' } })
  const source = {
    text: 'Date,Name,Wins,Notes\n2024-01-11,Ann,12,\n,Susan Brown,6,\n2024-02-08,Ann,9,\n,Pam,18,sub for Susan\n2024-03-14,Pam,18,late; subbing',
  }
  const before = await counts()
  expect((await previewImport(access, source, options)).champions).toEqual([
    { name: '2024', champions: 'Ann', isFinished: true },
  ])
  expect(await counts()).toEqual(before)
  await runImport(access, source, options)
  expect((await findHall(await group.member())).champions).toMatchObject([{ season: '2024', names: 'Ann' }])
})

test('sheets that are titled with their years stay those years', async () => {
  const sheetFor = (year) => ({
    name: `${year}`,
    rows: [
      ['Date', 'Name', 'Wins'],
      ...['Jan 11', 'Apr 11', 'Aug 15', 'Dec 12'].map((day) => [day, 'Ann', '9']),
    ],
  })
  const { seasons, champions } = await previewImport(access, { sheets: [2024, 2025].map(sheetFor) }, options)
  expect([seasons, champions.map(({ name }) => name)]).toEqual([[], ['2025', '2024']])
})

test.for([
  [
    'in the file',
    'Date,Name,Wins\n2025-01-09,Linda B,9\n,Linda,9\n2025-02-13,Linda K,9\n,Linda,9',
    'results',
  ],
  ['on a list', 'Linda B 312-555-0101\nLinda K 312-555-0102\nLinda 312-555-0103', 'people'],
])('a plain Linda beside two Lindas %s is a question', async ([, text, kind]) => {
  expect(await whoIn(text, kind)).toContain('Linda: ')
})

test.for([
  ['a column', fs.readFileSync(`${import.meta.dirname}/samples/winners-by-night.csv`, 'utf8')],
  [
    'a line',
    'Date,Hostess,Prize,Winner\n1/15/2026,Tess,Most Wins,Una\n,,Most Buncos,Vera\n,,Most Losses,Wanda\n,,Traveler,Tess\n2/19/2026,Una,Most Wins,Vera\n,,Most Buncos,Vera\n,,Most Losses,Tess\n,,Traveler,Una',
  ],
])('winners with %s for each prize become closed nights, and can be undone', async ([, text]) => {
  const before = await counts()
  expect(await runImport(access, { text }, options)).toBe('Imported 2 nights and 4 players.')
  const nights = await readNights(db(), access.group, { counting: true })
  expect(
    nights.map((night) => [
      night.hosts[0].name,
      ...settlementOf(night)
        .outcomes.map(({ prize, winners }) => `${prize.category} ${nameIn(night, winners[0])}`)
        .sort(),
    ]),
  ).toEqual([
    ['Tess', 'most-buncos Vera', 'most-losses Wanda', 'most-wins Una', 'traveler Tess'],
    ['Una', 'most-buncos Vera', 'most-losses Tess', 'most-wins Vera', 'traveler Una'],
  ])
  expect((await findStandings(await group.member())).members[0]).toMatchObject({ name: 'Vera', prizes: 3 })
  await undoImport(access, (await listImports(access))[0].id)
  expect(await counts()).toEqual(before)
})

test('a season’s totals start the standings, set no record for one night, and never count twice', async () => {
  const source = { text: 'Name,Wins,Buncos\nAnn,98,11\nSusan Brown,104,7' }
  await runImport(access, source, options)
  expect((await findStandings(await group.member())).members).toMatchObject([
    { name: 'Susan Brown', wins: 104, buncos: 7 },
    { name: 'Ann', wins: 98, buncos: 11 },
  ])
  expect((await findHall(await group.member())).records).toEqual([])
  await expect(runImport(access, source, { ...options, totalsUntil: group.today })).rejects.toThrow(
    refused('needs-answer', 'twice'),
  )
})

test('nothing is said of a season’s totals that the file did not say', async () => {
  await db().season.updateMany({ data: { rankBy: 'win-rate', minNights: 3 } })
  await runImport(access, { text: 'Name,Wins,Buncos\nAnn,98,11\nSusan Brown,104,7' }, options)
  const member = await group.member()
  const standings = await findStandings(member)
  const { progress, season, members } = boardOf(standings, access.group, null)
  expect([progress, season.rankBy]).toEqual(['the totals up to Dec 9, 2026', 'wins'])
  expect(members[0].rank).toBe(1)
  expect(Object.values(COLUMNS).flatMap(({ inWords }) => inWords(members[0]) || [])).toEqual([
    '104 wins',
    '7 Buncos',
  ])
  expect([...highlightsOf(standings.members, standings.played).values()].map(({ kind }) => kind)).toEqual([
    'champion',
    'most-buncos',
  ])
  expect(await findPlayerStory(member, group.ids.Ann)).toMatchObject({
    allTime: { wins: 98, nights: 0, lacksNights: true },
    bestWins: undefined,
    bestBuncos: undefined,
  })
  const { scorecards, standings: exported } = await exportTables(member)
  expect([scorecards.length, exported[1].slice(4, 9)]).toEqual([1, [null, 104, null, null, 7]])
})

test('a later night adds to the totals, and an earlier one is refused', async () => {
  const nightOn = (date) => ({ text: `Date,Name,Wins\n${date},Ann,9` })
  await runImport(access, { text: 'Name,Wins,Losses\nAnn,90,70' }, { ...options, totalsUntil: '2026-10-31' })
  await expect(runImport(access, nightOn('2026-10-08'), options)).rejects.toThrow(
    refused('needs-answer', 'Oct 8, 2026', 'twice'),
  )
  await runImport(access, nightOn('2026-11-12'), options)
  const [ann] = (await findStandings(await group.member())).members
  expect(Object.values(COLUMNS).flatMap(({ inWords }) => inWords(ann) || [])).toEqual([
    '1+ nights',
    '99 wins',
    '79 losses',
    '55.6% won',
    '0 Buncos',
  ])
})

import { expect, test } from 'vitest'
import { toCsv } from '@/lib/base/spreadsheets/write-file'
import { PRESETS } from '@/lib/bunco/presets'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { restoreArchive } from '@/lib/features/exports/archive-restore'
import { exportTables } from '@/lib/features/exports/tables'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { findKitty } from '@/lib/features/kitty/queries'
import { findStandings } from '@/lib/features/standings/queries'
import { findHall } from '@/lib/features/story/hall'
import { findPlayerStory } from '@/lib/features/story/player'
import { findRecap, recapText } from '@/lib/features/story/recap'
import { whatPagesSay } from '@/testing/full-group'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { runImport } from '@/testing/imports'
import { refused } from '@/testing/refused'

const WINNERS = { 'most-wins': ['Ann', 'Bea'], 'most-buncos': [], traveler: ['Bea'], 'most-losses': ['Dot'] }
const { prizePlan } = PRESETS['cow-a-bunco']
const [mostWins, mostBuncos] = prizePlan.prizes

async function groupWith(changes = {}) {
  const group = await makeGroup()
  await reviseGroupRules(await group.manage(), { prizePlan: { ...prizePlan, ...changes } })
  return { group, night: await group.addNight('2025-03-13'), access: await group.member() }
}

const table = ({ members }, ...fields) =>
  members.map((line) => [line.name, ...fields.map((field) => line[field])].join(' '))

test('a night of winners alone is on every page, and invents no wins', async () => {
  const { group, night, access } = await groupWith()
  expect(await night.nameWinners(WINNERS)).toBe(true)

  const standings = await findStandings(access)
  expect([standings.season.rankBy, standings.withoutWins.length]).toEqual(['prizes', 1])
  expect(table(standings, 'rank', 'nights', 'wins', 'losses', 'prizes', 'travelers')).toEqual([
    'Bea 1 1 0 0 2 1',
    'Ann 2 1 0 0 1 0',
    // Dot's prize was for losing.
    'Cat 3 1 0 0 0 0',
    'Dot 3 1 0 0 1 0',
  ])
  // Four $5 buy-ins, against $30, $10 and $5
  expect(await findKitty(access)).toMatchObject({ owedToIt: 2000, owedByIt: 4500 })
  const record = await night.read()
  expect(recapText(access.group, record, await findRecap(access, record), '')).toMatch(
    /Most Wins: Ann and Bea\n[^]*1st Bea, 2 prizes/,
  )
  expect(await findHall(access)).toMatchObject({
    champions: [{ names: 'Bea' }],
    records: [{ figure: 'winnings', value: 2500 }],
  })
  expect((await findPlayerStory(access, group.ids.Cat)).allTime).toMatchObject({
    nights: 1,
    wins: 0,
    losses: 0,
  })

  const pages = await whatPagesSay(group.account, group.id)
  expect([pages.scorecards.length, pages.prizes[1].slice(1, 4)]).toEqual([1, ['Most Wins', 'Ann', 15]])
  const restored = await restoreArchive(
    group.account,
    JSON.stringify(await makeArchive(await group.manage())),
  )
  expect(await whatPagesSay(group.account, restored)).toEqual(pages)
})

test.for([
  ['You named', 'Most Wins: Ann and Bea'],
  ['The cards say', 'Most Wins: Ann'],
])('cards that are added later and name another winner are asked about: “%s”', async ([answer, winners]) => {
  const { night, access } = await groupWith()
  await night.nameWinners(WINNERS)
  await night.move('reopen')
  await night.enter({ ...FOUR_CARDS, Bea: { wins: 10, buncos: 0 } })
  expect((await night.review()).questions.map(({ text }) => text)).toEqual(['Who won Most Wins?'])
  await night.rule(answer)
  await night.close()
  expect((await night.winners())[0]).toBe(winners)
  expect(await findStandings(access)).toMatchObject({ season: { rankBy: 'wins' }, withoutWins: [] })
})

test('a season with both kinds of night goes by wins, and says which has none', async () => {
  const { group, night, access } = await groupWith()
  await night.nameWinners(WINNERS)
  const carded = await group.addNight('2025-04-10')
  await carded.enter(FOUR_CARDS)
  await carded.close()
  const standings = await findStandings(access)
  expect(table(standings, 'nights', 'wins')).toEqual(['Ann 2 12', 'Bea 2 10', 'Cat 2 8', 'Dot 2 6'])
  expect(standings.withoutWins).toMatchObject([{ date: '2025-03-13' }])
})

test.for([
  [{}, { 'most-wins': ['Ann'] }, ['needs-answer']],
  [{}, { ...WINNERS, traveler: ['Ann', 'Bea'] }, ['against-rules']],
  [{}, { ...WINNERS, 'most-wins': ['Zoe'] }, ['not-playing']],
  [{ prizes: [{ ...mostWins, reward: 'gift' }] }, WINNERS, ['against-rules']],
  [{ onePrizeEach: true }, { ...WINNERS, 'most-losses': ['Ann'] }, ['against-rules', 'Ann', 'Most Wins']],
])('with %o, naming %o is refused and records nothing', async ([changes, winners, refusal]) => {
  const { night } = await groupWith(changes)
  await expect(night.nameWinners(winners)).rejects.toThrow(refused(...refusal))
  expect(await night.read()).toMatchObject({ status: 'open', winnersNamed: false, decisions: {} })
})

test('two who tie pool a runner-up prize that went to no one', async () => {
  const { night } = await groupWith({ prizes: [mostWins, { ...mostWins, id: 'second', amount: 1000 }] })
  await night.nameWinners({ 'most-wins': ['Ann', 'Bea'], second: [] })
  expect((await night.book()).lines.filter(({ kind }) => kind === 'prize').map(({ due }) => due)).toEqual([
    -2000, -2000,
  ])
})

test('cards with only points win the points and Bunco prizes, count as a night played, and import again', async () => {
  const byPoints = (category) => ({ ...mostWins, id: category, name: category, category })
  const { night, access } = await groupWith({
    prizes: [byPoints('high-score'), byPoints('low-score'), mostBuncos, mostWins],
  })
  await night.enter(
    { Ann: { points: 210 }, Bea: { points: 260 }, Cat: { points: 150 }, Dot: { points: 190, buncos: 2 } },
    { traveler: 'Dot' },
  )
  expect(await night.review()).toMatchObject({ unfinished: [], warnings: [], verdict: { kind: 'unchecked' } })
  await night.close()
  expect(await night.winners()).toEqual(['high-score: Bea', 'low-score: Cat', 'Most Buncos: Dot'])
  expect(table(await findStandings(access), 'nights', 'wins', 'buncos')).toEqual([
    'Bea 1 0 0',
    'Dot 1 0 2',
    'Ann 1 0 0',
    'Cat 1 0 0',
  ])

  const { scorecards } = await exportTables(access)
  expect(scorecards[1].slice(1, 5)).toEqual(['Ann', null, null, 0])
  const other = await makeGroup()
  await runImport(await other.manage(), { text: toCsv(scorecards).slice(1) }, { kind: 'results', who: {} })
  expect((await exportTables(await other.member())).scorecards).toEqual(scorecards)
})

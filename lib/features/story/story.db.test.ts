import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { highlightsOf } from '@/lib/bunco/highlights'
import { raceOf } from '@/lib/bunco/standings'
import { movementOf } from '@/lib/bunco/story'
import { findKitty } from '@/lib/features/kitty/queries'
import { writeSeasonDecision, writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { sortedBy } from '@/lib/features/standings/columns'
import { findStandings } from '@/lib/features/standings/queries'
import { makeGroup } from '@/testing/group'
import { findHall } from './hall'
import { createChampion } from './mutations'
import { findPlayerStory } from './player'
import { findRecap, recapText } from './recap'
import { describeHighlight } from './words'

// A small season, worked out by hand.
//
//            January        February       March          Total
//   Ann      12, 2 Buncos   6              10             28 wins, 2 Buncos
//   Bea      10             13, 1 Bunco    5, 1 Bunco     28 wins, 2 Buncos
//   Cat      8              9              9              26 wins
//   Dot      6              8              (Zoe: 12)      14 wins
let group, nights, season

beforeEach(async () => {
  group = await makeGroup()
  nights = []
  for (const [date, hostess, cards] of [
    [
      '2025-01-09',
      'Ann',
      { Ann: { wins: 12, buncos: 2 }, Bea: { wins: 10 }, Cat: { wins: 8 }, Dot: { wins: 6 } },
    ],
    [
      '2025-02-13',
      'Bea',
      { Ann: { wins: 6 }, Bea: { wins: 13, buncos: 1 }, Cat: { wins: 9 }, Dot: { wins: 8 } },
    ],
    [
      '2025-03-13',
      'Ann',
      { Ann: { wins: 10 }, Bea: { wins: 5, buncos: 1 }, Cat: { wins: 9 }, Zoe: { wins: 12 } },
    ],
  ]) {
    const night = await group.addNight(date, { hostessId: group.ids[hostess] })
    if (cards.Zoe) await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
    await night.enter(cards, { by: hostess, traveler: Object.keys(cards).find((name) => cards[name].buncos) })
    await night.close()
    nights.push(night)
  }
  season = (await findStandings(await group.member())).season
})

test('the race, the movement and the sorting', async () => {
  const { played, members } = await findStandings(await group.member())
  const race = raceOf(season, played)
  expect(
    members.map(({ player, name }) => [
      name,
      race.map(({ ranks }) => ranks.get(player)),
      movementOf(player, race),
    ]),
  ).toEqual([
    ['Ann', [1, 2, 1], 1],
    ['Bea', [2, 1, 1], 0],
    ['Cat', [3, 3, 3], 0],
    ['Dot', [4, 4, 4], 0],
  ])
  expect(sortedBy(members, 'losses').map(({ name }) => name)).toEqual(['Cat', 'Ann', 'Bea', 'Dot'])
})

test('a player’s page', async () => {
  const story = await findPlayerStory(await group.member(), group.ids.Ann)
  // $30 + $15 + $10 in January, and $5 as February's biggest loser.
  const career = { nights: 3, wins: 28, losses: 26, buncos: 2, prizes: 4, winnings: 6000, hosted: 2 }
  expect(story).toMatchObject({
    allTime: career,
    seasons: [{ ...career, rank: 1 }],
    bestWins: { wins: 12 },
    bestBuncos: { buncos: 2 },
    streak: 0,
    partner: undefined,
  })
  expect(story.nights.map(({ prizeNames }) => prizeNames.join())).toEqual([
    '',
    'Biggest Loser',
    'Most Wins,Most Buncos,Traveling Cow',
  ])
})

test('the hall of fame', async () => {
  await createChampion(await group.manage(), { season: '2019', name: 'Great-aunt Ida' })
  expect(await findHall(await group.member())).toMatchObject({
    champions: [
      { season: '2025', names: 'Ann and Bea' },
      { season: '2019', names: 'Great-aunt Ida' },
    ],
    records: [
      { figure: 'wins', value: 13, holders: [{ name: 'Bea', date: '2025-02-13' }] },
      { figure: 'buncos', value: 2, holders: [{ name: 'Ann' }] },
      { figure: 'losses', value: 13, holders: [{ name: 'Bea', date: '2025-03-13' }] },
      { figure: 'winnings', value: 5500, holders: [{ name: 'Ann' }, { name: 'Bea' }] },
    ],
  })
})

test('a recap has the leaders as they stood after its night', async () => {
  const [access, night] = [await group.member(), await nights[1].read()]
  expect(
    recapText(access.group, night, await findRecap(access, night), '')
      .split('\n')
      .slice(0, -2),
  ).toEqual([
    'Test Bunco, Thursday, February 13',
    '',
    'Most Wins: Bea',
    'Most Buncos: Bea',
    'Traveling Cow: Bea',
    'Biggest Loser: Ann',
    'And a cheer for Cat, in the thick of it with 9 wins.',
    '',
    'Leading 2025:',
    '1st Bea, 23 wins',
    '2nd Ann, 18 wins',
    '3rd Cat, 17 wins',
    '',
    'Next time: Thursday, March 13 at 7 pm. Hosted by Ann.',
  ])
})

test('everyone has a true highlight', async () => {
  const { members, played } = await findStandings(await group.member())
  expect([...highlightsOf(members, played).values()].map(describeHighlight)).toEqual([
    'Top of the standings, with 28 wins.',
    'Top of the standings, with 28 wins.',
    'Never missed a night: all 3 of them.',
    'Took home 1 prize.',
  ])
})

test('a dead heat pools the season’s top prizes or rolls off, and they are owed once it is finished', async () => {
  const access = await group.manage()
  const owed = async () =>
    (await findKitty(await group.member())).books
      .find(({ fields }) => fields.seasonId)
      ?.lines.map(({ name, due }) => [name, due])
  await writeSeasonPrizes(access, {
    seasonId: season.id,
    ties: 'split',
    amounts: { champion: 5000, second: 2500, third: 1000 },
  })
  expect(await owed()).toBeUndefined()
  await writeSeasonEnd(access, season.id, '2025-03-13')
  expect(await owed()).toEqual([
    ['Ann', -3750],
    ['Bea', -3750],
    ['Cat', -1000],
  ])
  await writeSeasonDecision(access, season.id, {
    prizeId: 'champion',
    choice: group.ids.Bea,
    between: [group.ids.Ann, group.ids.Bea].sort().join(),
  })
  expect(await owed()).toEqual([
    ['Ann', -2500],
    ['Bea', -5000],
    ['Cat', -1000],
  ])
  expect((await findPlayerStory(await group.member(), group.ids.Cat)).allTime).toMatchObject({
    seasonPrizes: ['Third place'],
    winnings: 1000,
  })
})

test('finishing early leaves later nights out, and the next season is still a whole one', async () => {
  await db().season.deleteMany({ where: { id: { not: season.id } } })
  await writeSeasonEnd(await group.manage(), season.id, '2025-02-13')
  expect(await findStandings(await group.member())).toMatchObject({
    nights: 2,
    outsideSeasons: [{ date: '2025-03-13' }],
  })
  await group.addNight('2026-11-12')
  expect((await listSeasons(await group.manage()))[0]).toMatchObject({ from: '2026-01-01', to: '2026-12-31' })
  await writeSeasonEnd(await group.manage(), season.id, null)
  expect((await findStandings(await group.member())).nights).toBe(3)
})

test('a recap says what parts two leaders with the same wins', async () => {
  const fresh = await makeGroup()
  const played = await fresh.addNight()
  await played.enter({ Ann: { wins: 12, buncos: 2 }, Bea: { wins: 12 }, Cat: { wins: 7 }, Dot: { wins: 5 } })
  await played.close()
  const [access, night] = [await fresh.member(), await played.read()]
  expect(recapText(access.group, night, await findRecap(access, night), '')).toContain(
    '1st Ann, 12 wins and 2 Buncos\n2nd Bea, 12 wins and 0 Buncos\n3rd Cat, 7 wins\n',
  )
})

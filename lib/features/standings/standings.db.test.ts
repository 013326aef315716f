import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { promoteSub, updatePlayer } from '@/lib/features/roster/mutations'
import { writeSeason } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { boardOf } from './board'
import { findStandings } from './queries'

let group
beforeEach(async () => {
  group = await makeGroup()
})

const standings = async (seasonId) => findStandings(authorize(await group.as('Bea'), 'see-group'), seasonId)

async function play(date, cards = FOUR_CARDS, details = {}) {
  const night = await group.addNight(date, details)
  if (cards.Zoe) await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  await night.enter(cards, { traveler: cards.Bea.buncos && 'Bea' })
  await night.close()
}

test('a season adds up its closed nights, and names the one that nobody closed', async () => {
  await play('2024-01-01', { ...FOUR_CARDS, Bea: { wins: 10, buncos: 2 } })
  await play('2024-12-31')
  await play('2024-07-04', FOUR_CARDS, { kind: 'fun' })
  await (await group.addNight('2024-06-13')).enter(FOUR_CARDS)
  const { members, unclosed, nights } = await standings()
  expect(nights).toBe(2)
  expect(members[1]).toMatchObject({
    name: 'Bea',
    rank: 2,
    nights: 2,
    wins: 20,
    losses: 16,
    buncos: 2,
    travelers: 1,
    prizes: 2,
  })
  expect(unclosed.map(({ date }) => date)).toEqual(['2024-06-13'])
})

test('last season shows until the new one has a result', async () => {
  await play('2024-03-14')
  const thisYear = group.today.slice(0, 4)
  expect(await standings()).toMatchObject({ season: { name: '2024' }, awaited: { name: thisYear } })
  await play(group.today)
  expect(await standings()).toMatchObject({ season: { name: thisYear }, awaited: undefined })
})

test('a sub’s card stays a sub’s when she joins, and each season keeps its own settings', async () => {
  const { Dot, ...others } = FOUR_CARDS
  await play('2024-03-14', { ...others, Zoe: Dot })
  await updatePlayer(await group.manage(), {
    playerId: group.ids.Zoe,
    name: 'Zoe',
    email: null,
    phone: null,
    role: 'member',
  })
  const { season, subs, members } = await standings()
  expect([members, subs].map((lines) => lines.map(({ name }) => name))).toEqual([
    ['Ann', 'Bea', 'Cat'],
    ['Zoe'],
  ])

  await writeSeason(await group.manage(), season.id, { ...season, subCards: 'member' })
  const after = await standings(season.id)
  expect(after.members.at(-1)).toMatchObject({ name: 'Dot', wins: 6 })
  expect(after.seasons[0].subCards).toBe('apart')
})

test('seasons cannot overlap, and a night left outside them all is named', async () => {
  await play('2020-07-09')
  const { season } = await standings()
  await expect(
    writeSeason(await group.manage(), null, { ...season, from: '2020-12-31', to: '2021-05-31' }),
  ).rejects.toThrow(refused('dates-clash', '2020'))
  await writeSeason(await group.manage(), season.id, { ...season, from: '2020-09-01', to: '2021-05-31' })
  expect((await standings()).outsideSeasons.map(({ date }) => date)).toEqual(['2020-07-09'])
})

test('the standings page and the season’s prizes count the same nights', async () => {
  await play('2024-01-01')
  await play('2024-12-31')
  await play('2025-01-01')
  await play('2024-07-04', FOUR_CARDS, { kind: 'fun' })
  await (await group.addNight('2024-06-13')).enter(FOUR_CARDS)
  const access = await group.member()
  const { id } = (await listSeasons(access)).find(({ name }) => name === '2024')
  const { played } = await findStandings(access, id)
  expect(played.map(({ date }) => date)).toEqual(['2024-01-01', '2024-12-31'])
  expect((await readSeasonResult(db(), access.group, id)).played).toEqual(played)
})

test('a sub who is made a member has one line until she has played as both, and then they are told apart', async () => {
  const { Dot, ...others } = FOUR_CARDS
  async function linesOfZoe() {
    const { members, subs } = boardOf(await standings(), (await group.member()).group, null)
    return [...members, ...subs].flatMap(({ player, name }) => (player === group.ids.Zoe ? name : []))
  }
  await play(group.inDays(-2), { ...others, Zoe: Dot })
  await promoteSub(await group.manage(), group.ids.Zoe)
  expect(await linesOfZoe()).toEqual(['Zoe'])
  const night = await group.addNight(group.today)
  await night.answer('Dot', false)
  await night.enter({ ...others, Zoe: Dot })
  await night.close()
  expect(await linesOfZoe()).toEqual(['Zoe', 'Zoe, as a sub'])
})

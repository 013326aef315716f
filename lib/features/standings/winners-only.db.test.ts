import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { StandingsTable } from '@/components/standings/standings-table'
import { authorize } from '@/lib/core/access/access'
import { championsOf } from '@/lib/core/records/season-result'
import { writeSeason, writeSeasonEnd } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { findStandings } from './queries'

const WINNERS = { 'most-wins': ['Bea'], 'most-buncos': [], traveler: [], 'most-losses': ['Cat'] }

async function winnersOnlyYear() {
  const group = await makeGroup()
  const nights = []
  for (const month of [1, 2, 3]) {
    nights.push(await group.addNight(`2026-0${month}-10`))
    await nights.at(-1).nameWinners(WINNERS)
  }
  const standings = async () => findStandings(authorize(await group.as('Olive'), 'see-group'))
  async function leaders() {
    const result = await standings()
    return `${championsOf(result).map(({ name }) => name)} by ${result.season.rankBy}`
  }
  return { group, nights, standings, leaders }
}

test('a prize for losing lifts nobody', async () => {
  expect(await (await winnersOnlyYear()).leaders()).toBe('Bea by prizes')
})

test('neither a stray mark nor one night of cards overturns a winners-only year', async () => {
  const { group, leaders } = await winnersOnlyYear()
  const stray = await group.addNight('2026-04-10')
  await stray.tap('Dot', { kind: 'mark', round: 1, mark: 'W' })
  await stray.nameWinners(WINNERS)
  expect(await leaders()).toBe('Bea by prizes')

  const withCards = await group.addNight('2026-05-10')
  await withCards.enter(FOUR_CARDS)
  await withCards.close()
  expect(await leaders()).toBe('Bea by prizes')
})

test('the organizer can choose wins all the same', async () => {
  const { group, standings, leaders } = await winnersOnlyYear()
  const withCards = await group.addNight('2026-05-10')
  await withCards.enter(FOUR_CARDS)
  await withCards.close()
  const { season } = await standings()
  await writeSeason(await group.manage(), season.id, { ...season, rankBy: 'wins', rankedBy: 'wins' })
  expect(await leaders()).toBe('Ann by wins')
})

test('a finished season keeps its champion while its nights are reopened and given cards', async () => {
  const { group, nights, standings, leaders } = await winnersOnlyYear()
  await writeSeasonEnd(await group.manage(), (await standings()).season.id, '2026-06-01')
  for (const night of nights) {
    await night.move('reopen')
    expect([await leaders(), (await standings()).nights]).toEqual(['Bea by prizes', 3])
    await night.enter(FOUR_CARDS)
  }
  expect(await leaders()).toBe('Bea by prizes')
})

test('a change to a finished season is asked about if it crowns someone else, and its choice of ranking carries on', async () => {
  const { group, standings } = await winnersOnlyYear()
  await writeSeasonEnd(await group.manage(), (await standings()).season.id, '2026-06-01')
  const { season } = await standings()
  const asked = []
  const organizer = { ...(await group.manage()), ask: ({ consequences }) => asked.push(...consequences) }
  await writeSeason(organizer, season.id, { ...season, name: 'Our year', rankedBy: null })
  expect([asked, (await listSeasons(organizer))[0].rankedBy]).toEqual([[], 'prizes'])

  await writeSeason(organizer, season.id, { ...season, rankBy: 'every-prize', rankedBy: 'every-prize' })
  expect(asked).toEqual(['Its champion becomes Bea and Cat, not Bea.'])
  await group.addNight('2027-02-10')
  expect((await listSeasons(organizer))[0]).toMatchObject({ name: '2027', rankBy: 'every-prize' })
})

test('on the narrowest phone too, a table that goes by prizes shows only those that count', async () => {
  const { members } = await (await winnersOnlyYear()).standings()
  const props = { caption: 'Members', lines: members, rankBy: 'prizes', sort: 'nights' }
  // Bea's count. Cat has as many, all for losing.
  expect(renderToStaticMarkup(createElement(StandingsTable, props)).match(/3.prizes/g)).toHaveLength(1)
})

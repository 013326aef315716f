import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { db } from '@/lib/base/db/client'
import { isRefusal } from '@/lib/base/errors/refusal'
import { listed } from '@/lib/base/text/words'
import { highlightsOf } from '@/lib/bunco/highlights'
import { sumOf } from '@/lib/bunco/sum'
import { attendeeOf } from '@/lib/core/records/night'
import { exportTables } from '@/lib/features/exports/tables'
import { takePartPayment } from '@/lib/features/kitty/mutations'
import { createOtherEntry } from '@/lib/features/kitty/other-money'
import { findKitty } from '@/lib/features/kitty/queries'
import { reverseNightEntry } from '@/lib/features/kitty/undoing'
import { markAttendance } from '@/lib/features/lineup/marking'
import { reopenNight } from '@/lib/features/nights/mutations'
import { setPresence, setRounds } from '@/lib/features/play/mutations'
import { acceptPartCard } from '@/lib/features/prizes/mutations'
import {
  writeSeason,
  writeSeasonDecision,
  writeSeasonEnd,
  writeSeasonPrizes,
} from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { findStandings } from '@/lib/features/standings/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { findHall } from './hall'
import { createChampion } from './mutations'
import { findPlayerStory } from './player'
import { findRecap } from './recap'

async function seasonOf(cards, before = async () => {}) {
  const group = await makeGroup()
  const night = await group.addNight('2025-03-13')
  await before(night, group)
  await night.enter(cards)
  await night.close()
  const [organizer, member] = [await group.manage(), await group.member()]
  const season = (await listSeasons(organizer)).find(({ name }) => name === '2025')
  return { group, night, organizer, member, season }
}

async function rollOffForFirst(organizer, member, seasonId) {
  await writeSeasonPrizes(organizer, { seasonId, ties: 'roll-off', amounts: { champion: 2000 } })
  await writeSeasonEnd(organizer, seasonId, '2025-12-31')
  const [{ between }] = (await findStandings(member, seasonId)).settlement.outcomes
  await writeSeasonDecision(organizer, seasonId, {
    prizeId: 'champion',
    choice: between.at(-1),
    between: between.join(),
  })
  return between.at(-1)
}

test('a roll-off for first place leaves one champion on every page', async () => {
  const { group, organizer, member, season } = await seasonOf({
    ...FOUR_CARDS,
    Ann: { wins: 11 },
    Bea: { wins: 11 },
  })
  const winner = await rollOffForFirst(organizer, member, season.id)
  const [champion, loser] = winner === group.ids.Ann ? ['Ann', 'Bea'] : ['Bea', 'Ann']
  const { members, played } = await findStandings(member)
  expect(members.map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    `1 ${champion}`,
    `2 ${loser}`,
    '3 Cat',
    '4 Dot',
  ])
  expect((await findHall(member)).champions).toMatchObject([{ names: champion }])
  expect(highlightsOf(members, played).get(group.ids[loser]).kind).not.toBe('champion')
  expect((await findPlayerStory(member, group.ids[loser])).seasons).toMatchObject([{ rank: 2 }])
})

test('a sub’s card that counts for the member is on the member’s page, and the cash stays the sub’s', async () => {
  const { Ann, ...others } = FOUR_CARDS
  const { group, organizer, member, season } = await seasonOf({ ...others, Zoe: Ann }, (night, { ids }) =>
    night.standIn({ playerId: ids.Zoe, forPlayerId: ids.Ann }),
  )
  await writeSeason(organizer, season.id, { ...season, subCards: 'member' })
  expect(await findPlayerStory(member, group.ids.Ann)).toMatchObject({
    seasons: [{ rank: 1, nights: 1, wins: 12, prizes: 1, winnings: 0 }],
    nights: [{ playedBy: 'Zoe' }],
    bestWins: undefined,
  })
  expect(await findPlayerStory(member, group.ids.Zoe)).toMatchObject({
    seasons: [{ nights: 0, wins: 0, winnings: 3000 }],
    nights: [{ countedFor: 'Ann' }],
    bestWins: { wins: 12 },
  })
})

test('a season that is on the site and was also typed in is listed once', async () => {
  const { organizer, member } = await seasonOf(FOUR_CARDS)
  for (const [season, name] of [
    ['2025', 'ann'],
    ['The 2025 season', 'Ida'],
    ['2024–25', 'Joy'],
  ])
    await createChampion(organizer, { season, name })
  expect((await findHall(member)).champions).toMatchObject([
    { season: '2025', names: 'Ann', rivals: [{ name: 'Ida' }] },
    { season: '2024–25', names: 'Joy' },
  ])
})

test('a correction that changes a finished season’s champion is warned of, and recorded', async () => {
  const { group, night, member } = await seasonOf(FOUR_CARDS)
  const other = await group.addNight('2025-04-10')
  await other.enter({ ...FOUR_CARDS, Ann: { wins: 11 }, Cat: { wins: 9 } })
  await other.close()
  const ask = vi.fn()
  await reopenNight({ ...(await night.access('run-night')), ask })
  expect(ask.mock.calls[0][0].consequences[0]).toMatch(/^2025 is finished, with Ann as its champion/)
  expect((await findHall(member)).champions).toMatchObject([{ names: 'Ann', beingCorrected: true }])
  await night.enter({ Ann: { wins: 10, version: 1 }, Bea: { wins: 12, version: 1 } })
  await night.close()
  await night.change({ kind: 'fun' })
  const noted = async (nightId) =>
    (
      await db().historyEntry.findMany({
        where: { nightId, subject: 'Champion of 2025', before: { not: null } },
        orderBy: { id: 'asc' },
      })
    ).map(({ before, after }) => `${before} to ${after}`)
  expect([await noted(night.id), await noted(null)]).toEqual(Array(2).fill(['Ann to Bea', 'Bea to Ann']))
})

const MEMBERS = ['Ann', 'Bea', 'Cat', 'Dot', 'Eve']
const anyone = fc.constantFrom(...MEMBERS, 'Zoe')
const upTo = (most) => fc.nat(most)

/** Says what it is asked, as a hostess in a hurry would, and closes. */
async function closeSomehow({ night, hostess }) {
  for (let review = await night.review(); review.questions.length > 0; review = await night.review())
    await night.rule('')
  for (const { player } of (await night.review()).unfinished) await acceptPartCard(hostess, player)
  await night.close()
}

async function typeCard({ night, group }, name, totals) {
  const version = attendeeOf(await night.read(), group.ids[name])?.saved.hostess?.version ?? 0
  await night.enter({ [name]: { ...totals, version } })
}

/** Each change, with what it is given at random. */
const CHANGES = {
  type: [[anyone, upTo(3), upTo(2)], (at, name, wins, buncos) => typeCard(at, name, { wins, buncos })],
  points: [[anyone, upTo(90)], (at, name, points) => typeCard(at, name, { points })],
  ownBunco: [[anyone], ({ night }, name) => night.tap(name, { kind: 'count', count: 'buncos', by: 1 })],
  round: [
    [upTo(1), upTo(3)],
    async ({ night }, winner, seat) => {
      if ((await night.read()).round === 0) await night.draw()
      const { round, tables } = await night.view()
      for (const table of tables.keys())
        await night.report(
          round,
          table + 1,
          { kind: 'roll', result: 'bunco', seat: seat + 1 },
          { kind: 'result', winner },
        )
    },
  ],
  endNow: [[], async ({ night, hostess }) => setRounds(hostess, (await night.read()).round, 1)],
  untick: [
    [anyone],
    ({ group, hostess }, name) => markAttendance(hostess, group.ids[name], false, { wasNeverHere: true }),
  ],
  leave: [[anyone], ({ group, hostess }, name) => setPresence(hostess, null, group.ids[name], true)],
  sub: [
    [fc.constantFrom(...MEMBERS), fc.constantFrom('is-the-subs', 'left-early', 'never-here')],
    ({ night, group }, name, herCard) =>
      night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids[name], herCard }),
  ],
  showOfHands: [
    [fc.subarray(['Ann', 'Bea'], { minLength: 1 })],
    ({ night }, tied) =>
      night.nameWinners({ 'most-wins': tied, 'most-buncos': [], traveler: ['Cat'], 'most-losses': ['Dot'] }),
  ],
  close: [[], closeSomehow],
  reopen: [[], ({ night }) => night.move('reopen')],
  settle: [
    [fc.constantFrom('buy-ins', 'payouts'), fc.boolean()],
    ({ night }, what, undo) => night.settle(what, undefined, undo),
  ],
  pay: [
    [anyone, upTo(800)],
    ({ group, hostess }, name, amount) => takePartPayment(hostess, group.ids[name], amount + 1),
  ],
  undo: [
    [upTo(3)],
    async ({ night, hostess }, at) => reverseNightEntry(hostess, (await night.book()).entries[at]?.id ?? ''),
  ],
}

const change = fc.oneof(
  ...Object.entries(CHANGES).map(([name, [given]]) => fc.tuple(fc.constant(name), ...given)),
)

/** The site may refuse a change, and must then have made none of it. */
const orRefused = (work) => work.catch((error) => (isRefusal(error) ? undefined : Promise.reject(error)))

async function expectOneStory(group, nights) {
  const member = await group.member()
  const standings = await findStandings(
    member,
    (await listSeasons(member)).find(({ name }) => name === '2025').id,
  )
  const [exported, hall, kitty] = [
    await exportTables(member),
    await findHall(member),
    await findKitty(member),
  ]
  const lines = [...standings.members, ...standings.subs]
  const FIGURES = ['nights', 'wins', 'losses', 'buncos', 'prizes']

  expect(
    exported.standings
      .slice(1)
      .map(([, rank, name, , nights, wins, losses, , buncos, , prizes]) => [
        rank,
        name,
        nights,
        wins,
        losses,
        buncos,
        prizes,
      ]),
  ).toEqual(lines.map((line) => [line.rank ?? null, line.name, ...FIGURES.map((figure) => line[figure])]))
  for (const name of [...MEMBERS, 'Zoe']) {
    const hers = lines.filter((line) => line.name === name)
    const { allTime, seasons } = await findPlayerStory(member, group.ids[name])
    expect(
      FIGURES.map((figure) => allTime[figure]),
      name,
    ).toEqual(FIGURES.map((figure) => sumOf(hers, (line) => line[figure])))
    expect(seasons[0]?.rank ?? null, name).toBe(hers[0]?.rank ?? null)
    const won = sumOf(
      exported.prizes.filter((row) => row[2] === name),
      (row) => Math.round(row[3] * 100),
    )
    expect(allTime.winnings - (standings.settlement.paid.get(group.ids[name]) ?? 0), name).toBe(won)
  }
  for (const [column, figure] of [
    [2, 'wins'],
    [4, 'buncos'],
  ]) {
    const cards = exported.scorecards.slice(1).map((row) => row[column] ?? 0)
    expect(sumOf(cards, Number)).toBeLessThanOrEqual(sumOf(lines, (line) => line[figure]))
    if (figure === 'wins')
      expect(hall.records.find((record) => record.figure === figure)?.value ?? 0).toBe(Math.max(0, ...cards))
  }
  expect(sumOf(lines, ({ wins }) => wins)).toBe(sumOf(exported.scorecards.slice(1), (row) => row[2] ?? 0))
  expect(sumOf(lines, ({ prizes }) => prizes)).toBe(exported.prizes.length - 1)

  const firsts = standings.members.filter(({ rank }) => rank === 1).map(({ name }) => name)
  expect(hall.champions[0]?.names ?? '').toBe(listed(firsts))
  const last = (await Promise.all(nights.map((night) => night.read()))).findLast(
    ({ status, reopened }) => status === 'closed' || reopened,
  )
  if (last)
    expect((await findRecap(member, last)).leaders).toMatchObject(
      standings.members.filter(({ rank }) => rank !== null && rank <= 3),
    )

  const payments = await db().payment.findMany({ where: { groupId: group.id } })
  expect(kitty.cash).toBe(sumOf(payments, ({ amount }) => amount))
  expect(Math.round(100 * sumOf(exported.kitty.slice(1), (row) => row[3] ?? 0))).toBe(kitty.cash)
  return standings.nights
}

test('after any run of changes, every page tells one story and the kitty’s cash is its entries', async () => {
  let closed = 0
  const nightOfChanges = fc.array(change, { minLength: 4, maxLength: 12 })
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(nightOfChanges, nightOfChanges),
      fc.constantFrom('apart', 'member'),
      async (plans, subCards) => {
        const group = await makeGroup({ members: MEMBERS })
        const [organizer, nights] = [await group.manage(), []]
        for (const [month, changes] of plans.entries()) {
          const night = await group.addNight(`2025-0${month + 1}-10`)
          const at = { group, night, hostess: await night.access('record-night') }
          nights.push(night)
          await night.enter({}, { rounds: 3 })
          for (const [name, ...given] of changes) await orRefused(CHANGES[name][1](at, ...given))
          await expectOneStory(group, nights)
          await orRefused(closeSomehow(at))
        }
        const season = (await listSeasons(organizer)).find(({ name }) => name === '2025')
        await writeSeason(organizer, season.id, { ...season, subCards })
        await createOtherEntry(organizer, { amount: -333, note: 'Dice', date: '2025-06-01' })
        await orRefused(rollOffForFirst(organizer, await group.member(), season.id))
        closed += await expectOneStory(group, nights)
      },
    ),
    { seed: 21, numRuns: 15 },
  )
  expect(closed).toBeGreaterThan(15)
}, 180_000)

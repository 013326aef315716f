import { expect, test } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { PRESETS } from '@/lib/bunco/presets'
import { seatsAt } from '@/lib/bunco/seating'
import { planFor } from '@/lib/bunco/stakes'
import { settlementOf } from '@/lib/core/records/night-results'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { setRounds } from '@/lib/features/play/mutations'
import { TEST_MOMENT } from '@/testing/clock'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { handoutsOf } from './handouts'
import { writeDecision } from './mutations'
import { describeOutcome } from './words'

const { prizePlan } = PRESETS['cow-a-bunco']
const LEVEL = {
  Ann: { wins: 11, buncos: 1 },
  Bea: { wins: 11, buncos: 2 },
  Cat: { wins: 8 },
  Dot: { wins: 6 },
}

async function nightWith(changes, members?) {
  const group = await makeGroup({ members })
  await reviseGroupRules(await group.manage(), { prizePlan: { ...prizePlan, ...changes } })
  const night = await group.addNight(group.today)
  async function outcome(id) {
    const record = await night.read()
    const found = settlementOf(record).outcomes.find(({ prize }) => prize.id === id)
    const winners = found.winners.map((player) =>
      Object.keys(group.ids).find((name) => group.ids[name] === player),
    )
    return { ...found, winners: winners.sort(), why: describeOutcome(found, record) }
  }
  return { group, night, outcome }
}

/** Each round's Buncos, by seat, a minute apart. Answers with who rolled them. */
async function playRounds({ group, night }, ...rounds) {
  await night.draw()
  await setRounds(await night.access('record-night'), 1, rounds.length)
  const people = seatsAt((await night.view()).tables[0])
  let minute = 0
  for (const [index, rollers] of rounds.entries()) {
    const seats = seatsAt((await night.view()).tables[0])
    for (const roller of rollers) {
      const moment = TEST_MOMENT + 60_000 * ++minute
      setClock(() => moment)
      await night.report(index + 1, 1, {
        kind: 'roll',
        result: 'bunco',
        seat: 1 + seats.indexOf(people[roller]),
        nth: minute,
      })
    }
    await night.report(index + 1, 1, { kind: 'result', winner: 0 })
  }
  return people.map((id) => Object.keys(group.ids).find((name) => group.ids[name] === id))
}

test('a tie on wins can go to most Buncos, and those level on both still split', async () => {
  const { night, outcome } = await nightWith({ buncosBreakTies: true })
  await night.enter(LEVEL)
  expect(await outcome('most-wins')).toMatchObject({
    winners: ['Bea'],
    each: 3000,
    why: '11 wins, with more Buncos than Ann',
  })
  await night.enter({ Ann: { wins: 11, buncos: 2, version: 1 } })
  expect(await outcome('most-wins')).toMatchObject({ winners: ['Ann', 'Bea'], each: 1500 })
})

test.for([true, false])(
  'on paper the hostess can split the traveler’s cash only if the house does: %s',
  async (sharesTraveler) => {
    const { group, night, outcome } = await nightWith({ sharesTraveler })
    await night.enter(LEVEL, { traveler: 'Bea' })
    const splitting = writeDecision(await night.access('record-night'), {
      prizeId: 'traveler',
      choice: group.ids.Ann,
      between: group.ids.Bea,
    })
    if (!sharesTraveler) return expect(splitting).rejects.toThrow(refused('changed'))
    await splitting
    expect(await outcome('traveler')).toMatchObject({ winners: ['Ann', 'Bea'], each: 500 })
    await night.enter({}, { traveler: 'Cat' })
    expect(await outcome('traveler')).toMatchObject({ winners: ['Cat'], each: 1000 })
  },
)

test('on phones, those who took the traveler in the last round split it, also once the night is closed', async () => {
  const house = await nightWith({ sharesTraveler: true })
  const [, second, third] = await playRounds(house, [0], [1, 2])
  await house.night.rule(third)
  await house.night.close()
  expect(await house.outcome('traveler')).toMatchObject({ winners: [second, third].sort(), each: 500 })
})

test('the traveler is taken each time that it changes hands, which is not the same as most Buncos', async () => {
  const [mostWins, mostBuncos] = prizePlan.prizes
  const house = await nightWith({
    prizes: [mostBuncos, { ...mostWins, id: 'takes', category: 'most-takes' }],
  })
  const [first, second] = await playRounds(house, [1], [0], [0], [0], [1])
  await house.night.close()
  expect((await house.outcome('most-buncos')).winners).toEqual([first])
  expect(await house.outcome('takes')).toMatchObject({ winners: [second], why: '2 times with the traveler' })
})

test('all the buy-ins can go to the hostess, after any cash prize', async () => {
  const { night } = await nightWith(planFor(prizePlan, 'hostess-keeps', 1000))
  await night.enter(FOUR_CARDS)
  expect(settlementOf(await night.read())).toMatchObject({ giftCosts: 4000, remainder: 0 })

  const withCash = await nightWith({
    hostessKeepsPot: true,
    buyIn: 1000,
    prizes: prizePlan.prizes.slice(0, 1),
  })
  await withCash.night.enter(FOUR_CARDS)
  expect(settlementOf(await withCash.night.read())).toMatchObject({ giftCosts: 1000, remainder: 0 })
})

test.for([
  ['', '2 gifts'],
  ['a candle', 'a candle (2 of them)'],
])('someone who wins the gift “%s” twice is handed %s', async ([gift, what]) => {
  const { night } = await nightWith({
    prizes: prizePlan.prizes.slice(0, 2).map((prize) => ({ ...prize, reward: 'gift', amount: 0, gift })),
  })
  await night.enter({ ...FOUR_CARDS, Ann: { wins: 12, buncos: 1 } })
  const record = await night.read()
  expect(handoutsOf(record, settlementOf(record))).toMatchObject([{ name: 'Ann', what }])
})

test('a night for fun shares a tie with no roll-off, from cards or a show of hands', async () => {
  const { group, night, outcome } = await nightWith(planFor(prizePlan, 'fun', 0))
  await night.enter(LEVEL, { traveler: 'Bea' })
  await night.close()
  expect(await outcome('most-wins')).toMatchObject({ winners: ['Ann', 'Bea'], why: 'Tied on 11 wins' })

  const other = await group.addNight(group.inDays(-1))
  expect(
    await other.nameWinners({
      'most-wins': ['Cat', 'Dot'],
      'most-buncos': [],
      traveler: [],
      'most-losses': [],
    }),
  ).toBe(true)
  expect(await other.winners()).toEqual(['Most Wins: Cat and Dot'])
})

test('a ghost with more wins than rounds is named as the cause, and stops the closing', async () => {
  const { night } = await nightWith({}, ['Ann', 'Bea', 'Cat'])
  await night.enter({ Ann: { wins: 9 }, Bea: { wins: 9 }, Cat: { wins: 9 } }, { ghostWins: [25] })
  const said = 'A ghost has 25 wins, but you played only 18 rounds.'
  expect(await night.review()).toMatchObject({ obstacles: [said], verdict: { reasons: [said] } })
})

test('history says only the Buncos when only those were typed', async () => {
  const { night } = await nightWith({})
  await night.enter({ Ann: { buncos: 2 } })
  expect((await db().historyEntry.findFirst({ where: { subject: 'Ann’s card' } })).after).toBe('2 Buncos')
})

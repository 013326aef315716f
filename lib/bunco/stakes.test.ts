import { expect, test } from 'vitest'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { giftCostsOf, prizesForPot, setAsideFrom } from './payouts'
import { pickingOrder } from './picking'
import { PRESETS } from './presets'
import { usesMoney } from './prizes'
import { planFor, STAKES } from './stakes'
import { sumOf } from './sum'

const { prizePlan: preset } = PRESETS['cow-a-bunco']
const amounts = (plan, pot) => prizesForPot(plan, pot).map(({ amount }) => amount / 100)
const withPercents = (plan, ...percents) => ({
  ...plan,
  prizes: plan.prizes.map((prize, index) =>
    percents[index] ? { ...prize, amount: 0, percent: percents[index] } : prize,
  ),
})

test('a new cash group pays whole dollars, in the preset’s proportions, to however many came', () => {
  const plan = planFor(preset, 'cash', 500)
  expect([amounts(plan, 6000), amounts(plan, 5500)]).toEqual([
    [30, 15, 10, 5],
    [27, 13, 9, 4],
  ])
  expect(amounts(planFor(preset, 'cash', 1000), 11_000)).toEqual([55, 27, 18, 9])
})

test('gifts that the hostess buys cost what the members put in, and the other two cost nothing', () => {
  expect(giftCostsOf(planFor(preset, 'hostess-gifts', 500, 8).prizes)).toBe(3900)
  expect(STAKES.filter((stakes) => usesMoney(planFor(preset, stakes, 500)))).toEqual([
    'cash',
    'hostess-gifts',
    'hostess-keeps',
  ])
})

test('a share of the pot comes after what is set aside, and scaled prizes divide the rest', () => {
  const fixed = withPercents({ ...preset, unit: 100 }, 50)
  expect(amounts(fixed, 5500)).toEqual([27, 15, 10, 5])
  expect(amounts({ ...fixed, scale: true }, 12_000)).toEqual([60, 30, 20, 10])
  expect(amounts({ ...fixed, scale: true, setAside: [{ percent: 10 }] }, 12_000)).toEqual([54, 27, 18, 9])
})

test('prizes that vary with the pot never come to more than it has left', () => {
  const randomBelow = seededRandom(20)
  for (let run = 0; run < 500; run++) {
    const first = randomBelow(101)
    const plan = withPercents(
      {
        ...preset,
        scale: true,
        unit: [1, 25, 100][randomBelow(3)],
        setAside: [{ percent: randomBelow(60) }],
      },
      first,
      randomBelow(101 - first),
    )
    const pot = randomBelow(50_000)
    expect(
      sumOf(prizesForPot(plan, pot), ({ amount }) => amount) + setAsideFrom(plan, pot),
    ).toBeLessThanOrEqual(pot)
  }
})

test('gifts are picked by prize, then wins, then Buncos, then lots', () => {
  const cards = Object.entries({
    Ann: [9, 0],
    Bea: [12, 0],
    Cat: [9, 0],
    Dot: [4, 1],
    Eve: [9, 2],
    Fay: [11, 0],
  }).map(([player, [wins, buncos]]) => ({ player, wins, buncos }))
  const outcomes = [['Bea'], ['Dot'], ['Bea'], []].map((winners) => ({ winners }))
  expect(pickingOrder(cards, outcomes, (player) => Number(player === 'Ann'))).toEqual([
    'Bea',
    'Dot',
    'Fay',
    'Eve',
    'Cat',
    'Ann',
  ])
})

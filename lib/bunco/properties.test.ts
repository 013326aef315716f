import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { scoreFrom } from './cards'
import { checkCards, likelyRounds } from './checks'
import { DEFAULT_RULES } from './presets'
import { CATEGORIES, REWARDS, TIE_RULES } from './prizes'
import { BELL_RULES, GHOST_BUNCO_RULES, ROTATIONS, TRAVELER_RULES } from './rules'
import { shuffled } from './seating'
import { isUnsettled, settlePrizes } from './settle'
import { playNight } from './simulate'
import { RANKINGS, standingsFor } from './standings'
import { sumOf } from './sum'

fc.configureGlobal({ seed: 21, numRuns: 300 })

const playersUpTo = (count) => Array.from({ length: count }, (_, index) => `player ${index}`)

const houseRules = fc
  .record({
    rounds: fc.integer({ min: 1, max: 24 }),
    rotation: fc.constantFrom(...ROTATIONS),
    traveler: fc.constantFrom(...TRAVELER_RULES),
    wipeOut: fc.boolean(),
    atBell: fc.constantFrom(...BELL_RULES),
    ghostBunco: fc.constantFrom(...GHOST_BUNCO_RULES),
  })
  .map((changes) => ({ ...DEFAULT_RULES, ...changes }))

const prizePlans = fc.record({
  ties: fc.constantFrom(...TIE_RULES),
  onePrizeEach: fc.boolean(),
  subsWin: fc.boolean(),
  scale: fc.boolean(),
  unit: fc.constantFrom(1, 25, 100),
  setAside: fc.array(
    fc.oneof(
      fc.record({ percent: fc.integer({ min: 1, max: 30 }) }),
      fc.record({ each: fc.integer({ min: 1, max: 500 }) }),
    ),
    { maxLength: 2 },
  ),
  prizes: fc
    .array(
      fc.record({
        category: fc.constantFrom(...CATEGORIES, 'most-wins', 'most-wins'),
        reward: fc.constantFrom(...REWARDS, 'cash', 'cash', 'cash'),
        amount: fc.nat(5000),
      }),
      { maxLength: 8 },
    )
    .map((prizes) => prizes.map((prize, index) => ({ ...prize, id: `prize ${index}` }))),
})

function honestNight(headCount, rules, seed) {
  const { cards, traveler } = playNight(playersUpTo(headCount), rules, seededRandom(seed))
  return {
    rounds: rules.rounds,
    travelerRule: rules.traveler,
    traveler,
    tableLimit: null,
    cards: [...cards].map(([player, marks], index) => ({
      ...scoreFrom({ marks }, rules.rounds),
      player,
      sub: index % 5 === 4,
    })),
  }
}

const nights = fc
  .tuple(fc.integer({ min: 2, max: 16 }), houseRules, fc.nat(), prizePlans, fc.nat(20_000))
  .map(([headCount, rules, seed, plan, pot]) => ({
    ...honestNight(headCount, rules, seed),
    plan,
    pot,
    buyIns: headCount,
    decisions: {},
  }))

function withEverythingDecided(night) {
  const waiting = settlePrizes(night).outcomes.find((outcome) => outcome.status === 'waiting')
  if (!waiting) return night
  const { prize, between, share } = waiting
  const decision =
    share !== null && between.length % 2 === 0
      ? { kind: 'split', between }
      : { kind: prize.category === 'named' ? 'named' : 'roll-off', winner: between[0] ?? null, between }
  return withEverythingDecided({ ...night, decisions: { ...night.decisions, [prize.id]: decision } })
}

test('payouts, gift costs, what is set aside and the remainder add up to the pot', () => {
  fc.assert(
    fc.property(nights.map(withEverythingDecided), (night) => {
      const { outcomes, paid, giftCosts, setAside, remainder } = settlePrizes(night)
      const payouts = sumOf(outcomes, ({ each, winners }) => each * winners.length)
      const gifts = night.plan.prizes.filter((prize) => prize.reward !== 'cash')
      const cashOnOffer = sumOf(outcomes, ({ prize }) => (prize.reward === 'cash' ? prize.amount : 0))

      expect(outcomes.filter(isUnsettled)).toEqual([])
      expect(sumOf([...paid.values()], Number)).toBe(payouts)
      expect(giftCosts).toBe(sumOf(gifts, (prize) => prize.amount))
      expect(payouts + giftCosts + setAside + remainder).toBe(night.pot)
      expect(setAside).toBeLessThanOrEqual(night.pot)
      expect(payouts).toBeLessThanOrEqual(cashOnOffer)
      expect([...paid.values()].every(Number.isInteger)).toBe(true)
      if (night.plan.scale) expect(payouts).toBeLessThanOrEqual(Math.max(0, night.pot - giftCosts - setAside))
    }),
  )
})

test('a prize that is shown as settled does not change when the waiting ones are decided', () => {
  fc.assert(
    fc.property(nights, (night) => {
      const before = settlePrizes(night).outcomes
      const after = settlePrizes(withEverythingDecided(night)).outcomes
      before.forEach((outcome, index) => {
        if (!isUnsettled(outcome)) expect(after[index].winners).toEqual(outcome.winners)
      })
    }),
  )
})

test('the order of cards never changes a result', () => {
  const season = fc.record({
    rankBy: fc.constantFrom(...RANKINGS),
    subCards: fc.constantFrom('apart', 'member'),
  })
  fc.assert(
    fc.property(
      fc.oneof(nights, nights.map(withEverythingDecided)),
      season,
      fc.nat(),
      (night, settings, seed) => {
        const resultsOf = (cards) => ({
          prizes: settlePrizes({ ...night, cards }),
          problems: new Set(checkCards({ ...night, cards, rounds: night.rounds + (seed % 2) })),
          standings: standingsFor(
            { from: '2026-01-01', to: '2026-12-31', minNights: 1, ...settings },
            [],
            [
              {
                date: '2026-06-01',
                status: 'closed',
                counts: true,
                cards: cards.map((card) => ({ ...card, playedFor: 'absent', travelers: 0, prizes: 0 })),
              },
            ],
          ),
        })
        expect(resultsOf(shuffled(night.cards, seededRandom(seed)))).toEqual(resultsOf(night.cards))
      },
    ),
  )
})

function expectNoWarning(night) {
  const onPaper = { ...night, cards: night.cards.map((card) => ({ ...card, marks: null })) }
  expect(checkCards(night)).toEqual([])
  expect(checkCards(onPaper)).toEqual([])
  expect(likelyRounds(onPaper)).toBeNull()
}

test('an honestly played night raises no warning under any house rules', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 30 }), houseRules, fc.nat(), (headCount, rules, seed) => {
      expectNoWarning(honestNight(headCount, rules, seed))
    }),
  )
})

test('an honestly played night raises no warning at any head count from 2 to 400', () => {
  for (let headCount = 2; headCount <= 400; headCount++) {
    expectNoWarning(honestNight(headCount, { ...DEFAULT_RULES, rounds: 2 }, headCount))
  }
})

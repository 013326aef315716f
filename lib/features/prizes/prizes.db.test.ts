import { beforeEach, expect, test } from 'vitest'
import { DEFAULT_PRIZE_SETTINGS } from '@/lib/bunco/presets'
import { settlementOf } from '@/lib/core/records/night-results'
import { reviseNightRules } from '@/lib/features/house-rules/mutations'
import { makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { handoutsOf } from './handouts'
import { writeDecision } from './mutations'
import { describeOutcome } from './words'

let group, night
beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight()
  await night.enter(
    { Ann: { wins: 12, buncos: 3 }, Bea: { wins: 12, buncos: 3 }, Cat: { wins: 7 }, Dot: { wins: 5 } },
    { traveler: 'Bea' },
  )
})

async function reasons() {
  const record = await night.read()
  return settlementOf(record).outcomes.map((outcome) => describeOutcome(outcome, record))
}

async function decide(prizeId, choice) {
  const { between } = settlementOf(await night.read()).outcomes.find(({ prize }) => prize.id === prizeId)
  await writeDecision(await night.access('record-night'), { prizeId, choice, between: between.join() })
}

async function offerGifts(...categories) {
  const prizes = categories.map((category) => ({
    id: category,
    name: category,
    category,
    reward: 'gift',
    amount: 0,
    gift: 'a candle',
  }))
  await reviseNightRules(await night.access('run-night'), {
    prizePlan: { ...DEFAULT_PRIZE_SETTINGS, prizes },
  })
}

test('each prize gives its reason, and each winner one amount', async () => {
  expect(await reasons()).toEqual([
    'Tied on 12 wins, $15 each',
    'Tied on 3 Buncos, $7.50 each',
    'Had it at the last bell',
    '13 losses',
  ])
  const record = await night.read()
  expect(handoutsOf(record, settlementOf(record)).map(({ name, what }) => `${name} ${what}`)).toEqual([
    'Ann $22.50',
    'Bea $32.50',
    'Dot $5',
  ])
})

test('the hostess can roll off where the house splits, and take it back', async () => {
  await decide('most-wins', group.ids.Bea)
  expect((await reasons())[0]).toBe('12 wins, and won the roll-off with Ann')
  await decide('most-wins', 'undo')
  expect((await reasons())[0]).toBe('Tied on 12 wins, $15 each')
})

test('a decision must be between those who are tied now', async () => {
  await expect(decide('most-wins', group.ids.Cat)).rejects.toThrow(refused('changed'))
  const stale = { prizeId: 'most-wins', choice: group.ids.Ann, between: `${group.ids.Ann},${group.ids.Cat}` }
  await expect(writeDecision(await night.access('record-night'), stale)).rejects.toThrow(refused('changed'))
})

test('a draw waits for the other prizes, leaves their winners out, and is made once', async () => {
  await offerGifts('draw', 'most-wins', 'named')
  expect(await reasons()).toEqual([
    'Ann and Bea are tied on 12 wins',
    'The hostess names the winner',
    'Waits for another prize to be settled',
  ])
  await expect(night.close()).rejects.toThrow(refused('needs-answer', 'winner'))
  await decide('most-wins', group.ids.Ann)
  await decide('named', group.ids.Bea)
  await decide('draw', 'random')
  await expect(decide('draw', 'random')).rejects.toThrow(refused('changed'))
  expect([[group.ids.Cat], [group.ids.Dot]]).toContainEqual(
    settlementOf(await night.read()).outcomes[2].winners,
  )
})

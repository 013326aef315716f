import fc from 'fast-check'
import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { outstanding } from '@/lib/bunco/kitty'
import { PRESETS } from '@/lib/bunco/presets'
import { sumOf } from '@/lib/bunco/sum'
import { attendeeOf } from '@/lib/core/records/night'
import { potOf, settlementOf } from '@/lib/core/records/night-results'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { writeDecision } from '@/lib/features/prizes/mutations'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { settlingAll, unsettled } from './books'
import { settleNight, takePartPayment, writeOwnBuyIn } from './mutations'
import { createOtherEntry } from './other-money'
import { findKitty, listEarlierDebts } from './queries'
import { describeEntry, describeLine } from './words'

const said = ({ lines, currency }, kind) =>
  lines.filter((line) => line.kind === kind).map((line) => `${line.name}: ${describeLine(line, currency)}`)

async function groupWith(changes) {
  const group = await makeGroup()
  await reviseGroupRules(await group.manage(), {
    prizePlan: { ...PRESETS['cow-a-bunco'].prizePlan, ...changes },
  })
  return group
}

test.for([
  [{}, ['Ann: Owes $5', 'Bea: Owes $5', 'Zoe: Owes $5'], 1500],
  [{ subOwes: false }, ['Ann: Owes $5', 'Bea: Owes $5', 'Dot: Owes $5'], 1500],
  [{ absentOwes: true }, ['Ann: Owes $5', 'Bea: Owes $5', 'Cat: Owes $5', 'Zoe: Owes $5'], 2000],
])('with %o, Cat away and Zoe playing for Dot', async ([changes, lines, pot]) => {
  const group = await groupWith(changes)
  const night = await group.addNight()
  await night.answer('Cat', false)
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  expect(said(await night.book(), 'buy-in')).toEqual(lines)
  expect(potOf(await night.read())).toBe(pot)
})

test('a correction after the envelopes went out shows who was overpaid and underpaid, and rewrites nothing', async () => {
  const group = await groupWith({ buyIn: 1000 })
  const night = await group.addNight()
  await night.enter(FOUR_CARDS)
  await night.close()
  for (const name of ['Ann', 'Bea', 'Cat']) await night.settle('buy-ins', name)
  await night.settle('payouts')
  const { entries } = await night.book()

  await night.move('reopen')
  await night.enter({ Ann: { wins: 11, version: 1 }, Bea: { wins: 11, version: 1 } })
  expect(said(await night.book(), 'prize')).toEqual([
    'Ann: Was handed $15 too much',
    'Bea: Is due $15',
    'Dot: Was handed $5',
  ])
  expect((await night.book()).entries).toEqual(entries)
  // $30 in and $35 out. Dot's $10 and Ann's $15 are owed to it, and it owes Bea $15.
  expect(await findKitty(await group.member())).toMatchObject({ cash: -500, owedToIt: 2500, owedByIt: 1500 })
})

test('a stale or repeated tick records nothing, and unticking adds a correcting entry', async () => {
  const group = await groupWith({})
  const night = await group.addNight()
  const tick = settlingAll(await night.book(), 'buy-ins', group.ids.Bea)
  await settleNight(await night.access('record-night'), tick)
  await expect(settleNight(await night.access('record-night'), tick)).rejects.toThrow(refused('changed'))
  await night.settle('buy-ins', 'Bea', true)
  expect((await night.book()).entries.map(describeEntry)).toEqual([
    'Correction, undoing “Buy-in: Bea”',
    'Buy-in: Bea',
  ])

  await takePartPayment(await night.access('record-night'), group.ids.Cat, 300)
  await writeOwnBuyIn(await night.access('record-night'), group.ids.Ann, 0, null)
  await writeOwnBuyIn(await night.access('record-night'), group.ids.Dot, null, group.ids.Bea)
  expect(said(await night.book(), 'buy-in')).toEqual(['Bea: Owes $10', 'Cat: Owes $2, having paid $3'])
  await night.move('cancel')
  expect(said(await night.book(), 'buy-in')).toEqual(['Cat: Is owed back $3, having paid $3'])
})

async function rollOffAndClose(night) {
  const { prize, between } =
    settlementOf(await night.read()).outcomes.find(({ status }) => status === 'waiting') ?? {}
  if (!prize) return night.close()
  await writeDecision(await night.access('record-night'), {
    prizeId: prize.id,
    choice: between[0],
    between: between.join(),
  })
  return rollOffAndClose(night)
}

test('over whole seasons the kitty balances to the cent, and every line is explained', async () => {
  const MEMBERS = ['Ann', 'Bea', 'Cat', 'Dot']
  const name = fc.constantFrom(...MEMBERS)
  const step = fc.oneof(
    fc.record({
      settle: fc.constantFrom('buy-ins', 'payouts', 'everything'),
      name: fc.option(name, { nil: undefined }),
      undo: fc.boolean(),
    }),
    fc.record({ correct: name, wins: fc.nat(18), buncos: fc.nat(2), closeAgain: fc.boolean() }),
    fc.record({ part: name, amount: fc.integer({ min: 1, max: 900 }) }),
  )
  const nightPlan = fc.record({
    away: fc.subarray(['Cat', 'Dot']),
    sub: fc.boolean(),
    wins: fc.array(fc.integer({ min: 6, max: 10 }), { minLength: 5, maxLength: 5 }),
    steps: fc.array(step, { maxLength: 4 }),
  })
  const house = fc.record({
    buyIn: fc.nat(2000),
    subOwes: fc.boolean(),
    absentOwes: fc.boolean(),
    scale: fc.boolean(),
    unit: fc.constantFrom(1, 25, 100),
  })
  const others = fc.array(fc.integer({ min: -5000, max: 5000 }).filter(Boolean), { maxLength: 3 })

  await fc.assert(
    fc.asyncProperty(
      house,
      fc.array(nightPlan, { minLength: 2, maxLength: 5 }),
      others,
      async (house, plans, others) => {
        const gift = {
          id: 'gift',
          name: 'Gift',
          category: 'most-babies',
          reward: 'gift',
          amount: 333,
          gift: '',
        }
        const group = await groupWith({
          ...house,
          prizes: [...PRESETS['cow-a-bunco'].prizePlan.prizes, gift],
        })
        let remainders = 0
        for (const [index, { away, sub, wins, steps }] of plans.entries()) {
          const night = await group.addNight(`2025-0${index + 1}-10`)
          for (const member of away) await night.answer(member, false)
          if (sub) await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids[away[0]] ?? null })
          const playing = (await night.names()).split(' ')
          await night.enter(Object.fromEntries(playing.map((player, seat) => [player, { wins: wins[seat] }])))
          await night.settle('buy-ins', 'Ann')
          await takePartPayment(await night.access('record-night'), group.ids.Bea, 1)
          await rollOffAndClose(night)
          for (const { settle, name, undo, correct, wins, buncos, closeAgain, part, amount } of steps) {
            if (settle) await night.settle(settle, name, undo)
            if (part) await takePartPayment(await night.access('record-night'), group.ids[part], amount)
            if (!playing.includes(correct)) continue
            if ((await night.read()).status === 'closed') await night.move('reopen')
            await night.enter({
              [correct]: {
                wins,
                buncos,
                version: attendeeOf(await night.read(), group.ids[correct]).saved.hostess.version,
              },
            })
            if (closeAgain) await rollOffAndClose(night)
          }
          const payers =
            playing.length + (house.absentOwes ? away.length - Number(sub && away.length > 0) : 0)
          remainders +=
            payers * house.buyIn - 333 - sumOf([...settlementOf(await night.read()).paid.values()], Number)
        }
        for (const amount of others) await createOtherEntry(await group.manage(), { amount, note: 'Other' })

        const { cash, owedToIt, owedByIt, books } = await findKitty(await group.member())
        expect(cash + owedToIt - owedByIt).toBe(remainders + sumOf(others, Number))
        expect(cash).toBe(
          sumOf(await db().payment.findMany({ where: { groupId: group.id } }), ({ amount }) => amount),
        )
        for (const { lines, entries, remainder } of books) {
          expect(sumOf(lines, ({ due }) => due)).toBe(remainder)
          for (const { kind, player, paid } of lines)
            expect(
              sumOf(
                entries.filter((entry) => entry.kind === kind && entry.playerId === player),
                ({ amount }) => amount,
              ),
            ).toBe(paid)
        }
      },
    ),
    { seed: 21, numRuns: 10 },
  )
})

test('the door’s button leaves a refund and an absent member’s debt alone, and no prize is due halfway', async () => {
  const group = await groupWith({ absentOwes: true })
  const night = await group.addNight()
  await night.settle('buy-ins', 'Dot')
  await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
  await night.answer('Cat', false)
  await night.settle('at-the-door')
  await night.tap('Bea', { kind: 'mark', round: 1, mark: 'W' })
  expect(unsettled(await night.book()).map((line) => [line.name, outstanding(line)])).toEqual([
    ['Cat', 500],
    ['Dot', -500],
  ])
})

test('the door shows what tonight’s players owe for a recent night, to those who may take it', async () => {
  const group = await makeGroup()
  const [last, tonight] = [
    await group.addNight(group.inDays(-28)),
    await group.addNight(group.today, { hostessId: group.ids.Bea }),
  ]
  await last.enter(FOUR_CARDS, { traveler: 'Ann' })
  for (const name of ['Ann', 'Bea']) await last.settle('buy-ins', name)
  await last.close()
  await tonight.answer('Cat', false)
  const seenBy = async (name) =>
    (await listEarlierDebts(await group.as(name), await tonight.read())).map(({ line }) => line.name)
  expect([await seenBy('Olive'), await seenBy('Ann'), await seenBy('Bea')]).toEqual([['Dot'], ['Dot'], []])
})

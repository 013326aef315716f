import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { PRESETS } from '@/lib/bunco/presets'
import { settlementOf } from '@/lib/core/records/night-results'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { restoreArchive } from '@/lib/features/exports/archive-restore'
import { exportTables } from '@/lib/features/exports/tables'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { describePrizePlan, howPrizesGo } from '@/lib/features/house-rules/words'
import { termsAt } from '@/lib/features/prizes/terms'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { debtsIn } from './books'
import { takePartPayment } from './mutations'
import { createOtherEntry } from './other-money'
import { findKitty } from './queries'
import { reverseGroupEntry, reverseNightEntry } from './undoing'
import { describeLine } from './words'

const kittyOf = async (group) => findKitty(await group.member())
const lineOf = async (night, name) =>
  describeLine(
    (await night.book()).lines.find((line) => line.name === name),
    'USD',
  )

test('paying next month’s buy-in early puts nobody else in debt', async () => {
  const group = await makeGroup()
  const night = await group.addNight(group.inDays(30))
  await night.settle('buy-ins', 'Bea')
  const kitty = await kittyOf(group)
  expect([kitty, debtsIn(kitty.books[0])]).toMatchObject([{ cash: 500, owedToIt: 0, owedByIt: 0 }, []])
  expect([await lineOf(night, 'Bea'), await lineOf(night, 'Cat')]).toEqual(['Paid $5', '$5 on the night'])
  expect((await exportTables(await group.member())).kitty).toHaveLength(2)

  await night.change({ date: group.today })
  expect(await kittyOf(group)).toMatchObject({ owedToIt: 1500 })
  await night.change({ date: group.inDays(30) })
  await night.answer('Bea', false)
  expect(await kittyOf(group)).toMatchObject({ owedToIt: 0, owedByIt: 500 })
})

test('a reopened night’s debts stay on the books, in an archive that never said it was reopened too', async () => {
  const group = await makeGroup()
  const night = await group.addNight()
  await night.enter(FOUR_CARDS)
  await night.close()
  await night.move('reopen')
  expect(await kittyOf(group)).toMatchObject({ owedToIt: 2000, owedByIt: 3500 })

  const older = JSON.stringify(await makeArchive(await group.manage()), (key, value) =>
    key === 'reopened' ? undefined : value,
  )
  const groupId = await restoreArchive(group.account, older)
  expect(await db().night.findFirst({ where: { groupId } })).toMatchObject({ reopened: true })
})

test('unticking takes back only the tick, and any one entry can be undone alone', async () => {
  const group = await makeGroup()
  const night = await group.addNight()
  const hostess = await night.access('record-night', 'Ann')
  for (const amount of [100, 200]) await takePartPayment(hostess, group.ids.Cat, amount)
  await night.settle('buy-ins', 'Cat')
  await night.settle('buy-ins', 'Cat', true)
  expect(await lineOf(night, 'Cat')).toBe('Owes $2, having paid $3')

  const first = (await night.book()).entries.find(({ amount }) => amount === 100)
  await reverseNightEntry(hostess, first.id)
  expect(await lineOf(night, 'Cat')).toBe('Owes $3, having paid $2')
  await expect(reverseNightEntry(hostess, first.id)).rejects.toThrow(refused('done-already'))
})

test('a hostess undoes nothing but her own night’s entries', async () => {
  const group = await makeGroup()
  const night = await group.addNight()
  await createOtherEntry(await group.manage(), { amount: 100, note: 'Found' })
  const [{ id }] = (await kittyOf(group)).otherEntries
  await expect(reverseNightEntry(await night.access('record-night', 'Ann'), id)).rejects.toThrow(
    refused('done-already'),
  )
  expect((await kittyOf(group)).cash).toBe(100)
})

test('last June’s receipt, and its undoing, are last June’s', async () => {
  const group = await makeGroup()
  await group.addNight('2025-03-13')
  const access = await group.manage()
  await createOtherEntry(access, { amount: -750, note: 'Dice', date: '2025-06-10' })
  await reverseGroupEntry(access, (await kittyOf(group)).otherEntries[0].id)
  expect((await kittyOf(group)).otherEntries).toMatchObject(
    Array(2).fill({ date: '2025-06-10', season: '2025' }),
  )
  expect((await exportTables(await group.member())).kitty[1][0]).toEqual({ date: '2025-06-10' })
  await expect(createOtherEntry(access, { amount: 1, note: 'Later', date: group.inDays(1) })).rejects.toThrow(
    refused('too-early'),
  )
})

test('the amounts and rules that are named beforehand are those that the night is settled by', async () => {
  const group = await makeGroup()
  const prizePlan = { ...PRESETS['cow-a-bunco'].prizePlan, scale: true, unit: 100, onePrizeEach: true }
  await reviseGroupRules(await group.manage(), { prizePlan })
  const night = await group.addNight()
  await night.answer('Dot', false)
  const record = await night.read()
  const { plan, basis } = termsAt(record)
  expect(plan.prizes).toEqual(settlementOf(record).outcomes.map(({ prize }) => prize))
  expect(basis).toContain('3 players and a $15 pot')
  expect(describePrizePlan(plan, 'USD')).toMatchObject({
    Prizes: expect.stringMatching(/^Most Wins: \$7\n/),
    Ties: 'Roll off',
  })
  expect(howPrizesGo(plan, 'USD')).toEqual([
    'Players who tie roll off.',
    expect.stringMatching(/^One prize each/),
  ])
})

import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { DEFAULT_RULES } from '@/lib/bunco/presets'
import { authorizeAt } from '@/lib/core/access/access'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { reviseNightRules } from '@/lib/features/house-rules/mutations'
import { takePartPayment } from '@/lib/features/kitty/mutations'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { deleteNight, setScorekeeper } from '@/lib/features/nights/mutations'
import { stepAtNight } from '@/lib/features/paying/mutations'
import { drawRound } from '@/lib/features/play/mutations'
import { claimDish, createDishes, deleteDish } from '@/lib/features/schedule/preparations'
import { makeGroup } from '@/testing/group'
import { newBrowser } from '@/testing/links'

let group, beas

const at = async (phone, night, permission) => authorizeAt(await phone.viewer(), night.id, permission)

async function rows() {
  const { Night, Dish } = (await makeArchive(await group.manage())).tables
  return { Night, dishes: Dish.toSorted((one, other) => one.id.localeCompare(other.id)) }
}

beforeEach(async () => {
  group = await makeGroup()
  beas = await group.addNight(group.inDays(40), { hostessId: group.ids.Bea })
})

test.each([
  ['follows the group’s rules', () => {}],
  [
    'has its own rules',
    async () => reviseNightRules(await beas.access('run-night'), { rules: { ...DEFAULT_RULES, rounds: 12 } }),
  ],
])('a night that %s is set up again as it was before a wrong hostess', async (_, prepare) => {
  await prepare()
  await createDishes(await beas.access('run-night'), ['Salad', 'Wine'])
  const [salad, wine] = await db().dish.findMany({ orderBy: { name: 'asc' } })
  await claimDish(await authorizeAt(await group.as('Cat'), beas.id, 'bring-something'), salad.id, true)
  const [before, { prizePlan }] = [await rows(), await beas.read()]

  const phone = await newBrowser(group).pick('Bea')
  const hostess = await at(phone, beas, 'run-night')
  await reviseNightRules(hostess, { rules: { ...DEFAULT_RULES, rounds: 24 } })
  await reviseNightRules(hostess, { prizePlan: { ...prizePlan, buyIn: 9900 } })
  await limitTables(await at(phone, beas, 'record-night'), 1)
  await claimDish(await at(phone, beas, 'bring-something'), wine.id, true)
  for (const { id } of [salad, wine]) await deleteDish(hostess, id)
  await createDishes(hostess, ['Ice'])

  await phone.giveBack()
  expect(await rows()).toEqual(before)
})

test('a wrong hostess’s price goes from a night that has taken money since, and a dish that someone is bringing stays', async () => {
  const phone = await newBrowser(group).pick('Bea')
  const [hostess, { prizePlan }] = [await at(phone, beas, 'run-night'), await beas.read()]
  await reviseNightRules(hostess, { prizePlan: { ...prizePlan, buyIn: 9900 } })
  await createDishes(hostess, ['Ice'])
  await takePartPayment(await beas.access('record-money'), group.ids.Cat, 200)
  await claimDish(
    await authorizeAt(await group.as('Cat'), beas.id, 'bring-something'),
    (await db().dish.findFirst()).id,
    true,
  )
  await phone.giveBack()
  expect(await beas.read()).toMatchObject({ hasOwnRules: true, prizePlan })
  expect(await db().dish.findMany()).toMatchObject([{ name: 'Ice', broughtById: group.ids.Cat }])
})

test('a game that has begun keeps its rules, and the score goes back to whoever was keeping it', async () => {
  const tonight = await group.addNight(group.today, { hostessId: group.ids.Bea })
  const phone = await newBrowser(group).pick('Bea')
  await reviseNightRules(await at(phone, tonight, 'run-night'), { rules: { ...DEFAULT_RULES, rounds: 24 } })
  await drawRound(await at(phone, tonight, 'record-night'), 0)
  await setScorekeeper(await authorizeAt(await group.as('Cat'), tonight.id, 'keep-score'), true)
  await setScorekeeper(await at(phone, tonight, 'keep-score'), true)
  await phone.giveBack()
  expect(await tonight.read()).toMatchObject({ rules: { rounds: 24 }, scorekeeper: { name: 'Cat' } })
})

test('a phone that kept score at a night that has since been deleted can still be turned out', async () => {
  const tonight = await group.addNight(group.today)
  const phone = await newBrowser(group).pick('Bea')
  await setScorekeeper(await at(phone, tonight, 'keep-score'), true)
  await deleteNight(await group.manage(), tonight.id)
  await phone.giveBack()
  expect(await phone.name()).toBeUndefined()
})

test('a night keeps its own price once someone has said that she paid it', async () => {
  await group.givePayNames('Bea', { venmo: 'Bea-Ortiz' })
  const phone = await newBrowser(group).pick('Bea')
  await reviseNightRules(await at(phone, beas, 'run-night'), { rules: { ...DEFAULT_RULES, rounds: 24 } })
  const cats = await authorizeAt(await group.as('Cat'), beas.id, 'settle-own-money')
  await stepAtNight(cats, { kind: 'buy-in', playerId: group.ids.Cat, amount: 500, step: 'paid' })
  await phone.giveBack()
  expect(await beas.read()).toMatchObject({ hasOwnRules: true, rules: { rounds: 18 } })
})

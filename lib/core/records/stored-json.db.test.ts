import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'

import { FOUR_CARDS, makeGroup } from '@/testing/group'

import { storedPrizePlan, storedRules } from './stored-json'

test('rules and prizes that were stored without a later field read as they did before it', async () => {
  const night = await (await makeGroup()).addNight()
  await night.enter(FOUR_CARDS)
  for (const table of ['Group', 'Night'])
    await db().$executeRawUnsafe(
      `UPDATE "${table}" SET rules = rules - 'ghostBunco', "prizePlan" = "prizePlan" - 'subOwes'`,
    )
  const [rules, prizePlan] = [{ ghostBunco: 'nobody' }, { subOwes: true }]
  expect(await night.read()).toMatchObject({ rules, prizePlan })
  expect((await night.access('see-night')).group).toMatchObject({ rules, prizePlan })
})

test('a stored value of the wrong shape is an error that names it, and never a wrong winner', async () => {
  const night = await (await makeGroup()).addNight()
  await night.enter(FOUR_CARDS)
  await db().$executeRaw`UPDATE "Night" SET "prizePlan" = "prizePlan" || '{"unit": "25"}'`
  await expect(night.read()).rejects.toThrow('"unit"')
})

test('each figure of a card lands in its own field', async () => {
  const night = await (await makeGroup()).addNight()
  const figures = { wins: 1, losses: 2, satOut: 3, buncos: 4, babies: 5, wipeOuts: 6, points: 7 }
  await night.enter({ Ann: figures })
  expect(await night.cardOf('Ann')).toMatchObject(figures)
})

test('a field that is missing means what it did at first, whatever the presets come to say', () => {
  expect(Object.values(storedRules.parse({})).join(' ')).toBe(
    '18 true 1,2,3,4,5,6 21 5 21 stop false bunco Traveling Cow nobody buncos winners-down numbered ',
  )
  expect(storedPrizePlan.parse({ buyIn: 0, prizes: [] })).toEqual({
    ...{
      buyIn: 0,
      prizes: [],
      subOwes: true,
      absentOwes: false,
      ties: 'split',
      subsWin: true,
      unit: 1,
      setAside: [],
    },
    ...{ onePrizeEach: false, scale: false, bringsGifts: false },
    ...{ buncosBreakTies: false, sharesTraveler: false, hostessKeepsPot: false },
  })
})

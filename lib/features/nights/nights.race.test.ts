import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'

const BABY = { kind: 'count', count: 'babies', by: 1 }

test('taps that race the closing land wholly before it or are refused', async () => {
  const group = await makeGroup()
  const night = await group.addNight(group.today)
  await night.enter(FOUR_CARDS)

  async function tapUntilRefused(name) {
    for (let acknowledged = 0; acknowledged < 99; acknowledged++) {
      const refusal = await night.tap(name, BABY).then(
        () => null,
        (error) => error,
      )
      if (refusal) return { acknowledged, refusal }
    }
  }
  const [bea, cat] = await Promise.all([tapUntilRefused('Bea'), tapUntilRefused('Cat'), night.close()])

  for (const [name, { acknowledged, refusal }] of Object.entries({ Bea: bea, Cat: cat })) {
    expect(refusal).toEqual(refused('wrong-status', 'closed'))
    expect((await night.cardOf(name)).babies).toBe(acknowledged)
  }
  expect(await db().historyEntry.findFirst({ orderBy: { id: 'desc' } })).toMatchObject({ after: 'closed' })
})

test('first taps from everyone at once, each sent twice, are all kept once', async () => {
  const group = await makeGroup()
  const night = await group.addNight()
  const names = ['Ann', 'Bea', 'Cat', 'Dot']
  await Promise.all(
    names.flatMap((name) => [1, 2, 3, 1, 2, 3].map((id) => night.tap(name, { ...BABY, id: `${id}` }))),
  )
  for (const name of names) expect((await night.cardOf(name)).babies).toBe(3)
})

test('of two saves from one version, exactly one wins', async () => {
  const night = await (await makeGroup()).addNight()
  const saves = await Promise.all([
    night.enter({ Bea: { wins: 1 } }),
    night.enter({ Bea: { wins: 2 } }, { by: 'Olive' }),
  ])
  expect(saves.map(({ unsaved }) => Object.keys(unsaved).length).sort()).toEqual([0, 1])
})

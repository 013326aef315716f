import { expect, test } from 'vitest'
import { setChance } from '@/lib/base/chance'
import { db } from '@/lib/base/db/client'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { makeGroup } from '@/testing/group'
import { setRounds } from './mutations'
import { listTurns } from './queries'

const FIVE = ['Ann', 'Bea', 'Cat', 'Dot', 'Eve']

async function atOneTable(group, days, rounds) {
  const night = await group.addNight(group.inDays(days))
  const hostess = await night.access('record-night')
  await limitTables(hostess, 1)
  await setRounds(hostess, 0, rounds)
  const names = (ids) => ids.map((id) => FIVE.find((name) => group.ids[name] === id)).join()
  const printed = (await listTurns(await night.access('see-invitation'), await night.read())).map(names)
  async function play() {
    await night.draw()
    const satOut = []
    for (let round = 1; round <= rounds; round++) {
      satOut.push(names((await night.view()).sittingOut))
      await night.report(round, 1, { kind: 'result', winner: 0 })
    }
    return satOut
  }
  return { night, hostess, printed, play }
}

test('the first turn is drawn, and does not go by the alphabet', async () => {
  setChance(seededRandom(1))
  const group = await makeGroup({ members: FIVE })
  const first = new Set()
  for (let days = -12; days < 0; days++) first.add((await atOneTable(group, days, 1)).printed[0])
  expect(first.size).toBeGreaterThan(3)
})

test('turns carry over from night to night, and the phones follow the printed kit', async () => {
  const group = await makeGroup({ members: FIVE })
  const satOut = []
  for (const days of [-5, -4, -3, -2, -1]) {
    const { night, printed, play } = await atOneTable(group, days, 2)
    expect(await play()).toEqual(printed)
    await night.close()
    satOut.push(...printed)
  }
  expect([satOut.slice(0, 5).sort(), satOut.slice(5).sort()]).toEqual([FIVE, FIVE])
})

test('correcting her wins keeps the round that she sat out', async () => {
  const { night, play } = await atOneTable(await makeGroup({ members: FIVE }), 0, 3)
  const [name] = await play()
  await night.enter({ [name]: { wins: 1 } })
  expect(await night.cardOf(name)).toMatchObject({ wins: 1, losses: 1, satOut: 1 })
})

test.for(['the sheet', 'the list of players'])(
  'rounds sat out stop counting on going back to ghosts, from %s',
  async (from) => {
    const { night, hostess } = await atOneTable(await makeGroup({ members: FIVE }), 0, 18)
    await night.enter({ Bea: { wins: 9, satOut: 4 } })
    if (from === 'the sheet') await night.enter({ Cat: { wins: 8, satOut: 3 } }, { tables: null })
    else await limitTables(hostess, null)
    expect(await night.cardOf('Bea')).toMatchObject({ wins: 9, losses: 9, satOut: 0 })
    expect((await night.cardOf('Cat')).satOut).toBe(0)
    expect(await db().historyEntry.findFirst({ where: { subject: 'Bea’s rounds sat out' } })).toMatchObject({
      before: '4',
    })
  },
)

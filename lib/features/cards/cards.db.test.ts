import { beforeEach, expect, test } from 'vitest'
import { NO_TOTALS } from '@/lib/bunco/cards'
import { nightHistory } from '@/lib/features/history/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { applyOperations } from './operations'
import { writeOwnTotals } from './totals'

let group, night
beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight()
})

const BUNCO = { id: 'tap', kind: 'count', count: 'buncos', by: 1 }

test('a tap is stored once however often it is sent, and two taps are two', async () => {
  await night.tap('Bea', BUNCO, BUNCO)
  await night.tap('Bea', BUNCO, { ...BUNCO, id: 'another' })
  expect(await night.cardOf('Bea')).toMatchObject({ buncos: 2 })
})

test('a late retry does not undo the correction that followed it', async () => {
  const first = { id: 'first', kind: 'mark', round: 1, mark: 'W' }
  await night.tap('Bea', first, { kind: 'mark', round: 1, mark: 'L' })
  expect(await night.tap('Bea', first)).toMatchObject({ marks: 'L' })
})

test('after closing, a new tap is refused and a retry of a stored one is still acknowledged', async () => {
  await night.tap('Bea', BUNCO)
  await night.enter(FOUR_CARDS, { traveler: 'Bea' })
  await night.close()
  expect(await night.tap('Bea', BUNCO)).toMatchObject({ buncos: 1 })
  await expect(night.tap('Bea', { ...BUNCO, id: 'late' })).rejects.toThrow(refused('wrong-status', 'closed'))
})

test('a member writes only her own card, and only while the night is open', async () => {
  const access = await night.access('write-own-card', 'Bea')
  await expect(applyOperations(access, group.ids.Cat, [BUNCO])).rejects.toThrow(refused('no-access'))
  await expect(
    writeOwnTotals(access, { [group.ids.Cat]: { ...NO_TOTALS, version: 0, wins: 1 } }),
  ).rejects.toThrow(refused('no-access'))
  await expect((await group.addNight('2099-01-08')).tap('Bea', BUNCO)).rejects.toThrow(
    refused('wrong-status', 'start'),
  )
})

test('a stale save is told what changed, while the other cards on it are saved', async () => {
  await night.enter({ Bea: { wins: 10, buncos: 1 } })
  const { unsaved, versions } = await night.enter({ Bea: { wins: 11 }, Cat: { wins: 8 } }, { by: 'Olive' })
  expect(unsaved).toEqual({
    [group.ids.Bea]: 'Ann saved 10 wins, 8 losses, 1 Bunco while you were typing. Save again to use yours.',
  })
  expect([(await night.cardOf('Bea')).wins, (await night.cardOf('Cat')).wins]).toEqual([10, 8])

  await night.enter({ Bea: { wins: 11, version: versions[group.ids.Bea] } }, { by: 'Olive' })
  const [latest] = (await nightHistory(await night.access('see-night-history'))).lines
  expect(latest).toMatchObject({
    actor: 'Olive',
    subject: 'Bea’s card',
    before: '10 wins, 8 losses, 1 Bunco',
    after: '11 wins, 7 losses',
  })
})

test('two people typing the same totals is no conflict', async () => {
  await night.enter(FOUR_CARDS)
  expect((await night.enter(FOUR_CARDS, { by: 'Olive' })).unsaved).toEqual({})
})

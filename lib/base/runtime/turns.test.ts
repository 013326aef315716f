import { expect, test, vi } from 'vitest'
import { batchesOf, mapInTurns, readInPages, rest } from './turns'

test('other work gets in during a long map, which keeps its order', async () => {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
  const order = []
  setImmediate(() => order.push('other'))
  expect(await mapInTurns([1, 2, 3], (item) => ((now += 2), order.push(item), item * 2))).toEqual([2, 4, 6])
  clock.mockRestore()
  expect(order).toEqual([1, 2, 'other', 3])
})

test.for([0, 1, 3, 4, 6, 7])('%i rows come through pages and batches of three, each once', async (length) => {
  const rows = Array.from({ length }, (_, index) => index)
  expect(await readInPages(3, async (after = -1) => rows.filter((row) => row > after).slice(0, 3))).toEqual(
    rows,
  )
  expect(batchesOf(rows, 3).flat()).toEqual(rows)
})

test('long work rests until other work of many steps has finished', async () => {
  let steps = 0
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0)
  const step = () => ++steps < 20_000 && setImmediate(step)
  step()
  await rest()
  clock.mockRestore()
  expect(steps).toBe(20_000)
})

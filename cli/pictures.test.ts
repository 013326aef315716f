import { expect, test, vi } from 'vitest'
import { keepingPictures, PICTURES_KEPT } from './pictures'

const pictureOf = (layout) => ({ layout: `${layout}`, width: 2, height: 1 })
const drawer = () => vi.fn(async ({ layout }) => Buffer.from(layout))

test('phones that ask together share one drawing, and another picture gets its own', async () => {
  const draw = drawer()
  const pngs = await Promise.all(['Luau', 'Luau', 'Tacos', 'Luau'].map(pictureOf).map(keepingPictures(draw)))
  expect([pngs.join(), draw.mock.calls.length]).toEqual(['Luau,Luau,Tacos,Luau', 2])
})

test('the picture that was asked for longest ago makes way', async () => {
  const draw = drawer()
  const ask = keepingPictures(draw)
  for (const layout of [...Array(PICTURES_KEPT).keys(), 0, 'one more']) await ask(pictureOf(layout))
  draw.mockClear()
  for (const layout of [0, 1]) await ask(pictureOf(layout))
  expect(draw.mock.calls).toEqual([[pictureOf(1)]])
})

test('a drawing that failed is tried again', async () => {
  const ask = keepingPictures(drawer().mockRejectedValueOnce(new Error('Out of memory')))
  await expect(ask(pictureOf('Luau'))).rejects.toThrow('Out of memory')
  expect(`${await ask(pictureOf('Luau'))}`).toBe('Luau')
})

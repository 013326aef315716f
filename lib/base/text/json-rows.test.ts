import fc from 'fast-check'
import { expect, test } from 'vitest'
import { JsonTooLarge, parseByRows } from './json-rows'

const LAYOUT = { widths: Array(8).fill(1000), rowDepth: 2 }
const parse = (text, keep = (row) => row) => parseByRows(new Blob([text]), LAYOUT, keep)

test('it reads what JSON.parse reads, however the text is laid out', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.jsonValue({ maxDepth: 5, stringUnit: 'binary' }),
      fc.nat(2),
      async (value, indent) => {
        const text = JSON.stringify({ rows: [value, { value }], value }, null, indent)
        expect(JSON.stringify(await parse(text))).toBe(JSON.stringify(JSON.parse(text)))
      },
    ),
    { seed: 1, numRuns: 200 },
  )
})

test('a long row is whole, and can be read again from its part of the file', async () => {
  const rows = [{ a: '’'.repeat(300_000) }, { b: '"]}\\' }]
  const read = await parse(`\uFEFF${JSON.stringify({ rows })}`, (row, source) => [row, source()])
  expect(read.rows.map(([row]) => row)).toEqual(rows)
  expect(await Promise.all(read.rows.map(async ([, blob]) => JSON.parse(await blob.text())))).toEqual(rows)
})

test.for([
  ['cut short in a row', '{"rows":[{"a":1', SyntaxError],
  ['cut short between rows', '{"rows":[{"a":1},', SyntaxError],
  ['too deep', '['.repeat(9) + ']'.repeat(9), JsonTooLarge],
  ['one endless row', `{"rows":[{"a":"${'x'.repeat(17 * 2 ** 20)}"}]}`, JsonTooLarge],
])('a file is refused: %s', async ([, text, error]) => {
  await expect(parse(text)).rejects.toThrow(error)
})

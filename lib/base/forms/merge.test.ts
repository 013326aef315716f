import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formValues, rowsOf } from './form-values'
import { merge } from './merge'

const merged = (shown, typed, stored, ...rest) =>
  merge({ shown: formValues(shown), typed: formValues(typed), stored: formValues(stored) }, ...rest)

test.each([
  ['different fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ['the same change twice', { a: 1 }, { a: 2 }, { a: 2 }, { a: 2 }],
  ['an emptied field', { a: 1, b: 1 }, { a: '', b: 1 }, { a: 1, b: '' }, { a: '', b: '' }],
  ['her untick and their tick', { a: true }, {}, { a: true, b: true }, { b: true }],
  ['her tick and their untick', { a: true }, { a: true, b: true }, {}, { b: true }],
  ['a field that is not on her page', { a: 1, b: 1 }, { a: 2 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ['line breaks as a browser sends them', { a: 'x\ny' }, { a: 'x\r\ny' }, { a: 'z' }, { a: 'z' }],
])('both are kept: %s', (_name, shown, typed, stored, expected) => {
  expect(merged(shown, typed, stored)).toEqual({ values: formValues(expected), clashes: {} })
})

test('one field changed by both is a clash until she has been told of that very value', () => {
  expect(merged({ a: 1 }, { a: 2 }, { a: 3 }).clashes).toEqual({ a: '3' })
  expect(merged({ a: 1 }, { a: 2 }, { a: 3 }, { a: '3' })).toEqual({ values: { a: '2' }, clashes: {} })
  expect(merged({ a: 1 }, { a: 2 }, { a: 4 }, { a: '3' }).clashes).toEqual({ a: '4' })
})

test('an address typed for one hostess is not given to the next', () => {
  const shown = { host: 'Ann', address: '' }
  const dependsOn = { address: ['host'] }
  const stored = { ...shown, host: 'Bea' }
  expect(merged(shown, { ...shown, address: '1 Elm' }, stored, {}, dependsOn).clashes).toEqual({
    host: 'Bea',
  })
  expect(merged(shown, shown, stored, {}, dependsOn)).toEqual({ values: stored, clashes: {} })
})

/** A capital is a row that has been edited. */
const list = (rows) => ({
  list: Object.fromEntries([...rows].map((row) => [row.toLowerCase(), { name: row, size: 1 }])),
})
const lettersIn = (values) =>
  rowsOf(values)
    .map((row) => values[`${row}.name`])
    .join('')

test.each([
  ['abcd', 'abce', 'abcde'],
  ['Abc', 'ac', 'Ac'],
  ['bc', 'abC', 'bC'],
  ['ac', 'ac', 'ac'],
  ['cab', 'aBc', 'caB'],
  ['Abc', 'dcba', 'dcbA'],
  ['abcd', 'cba', 'cbad'],
  ['', 'abcd', 'd'],
])('from the rows abc, her %s and their %s make %s', (hers, theirs, expected) => {
  const { values, clashes } = merged(list('abc'), list(hers), list(theirs))
  expect([lettersIn(values), clashes]).toEqual([expected, {}])
  expect(values).toEqual(formValues(list(expected)))
})

test.each([
  ['she edits a row that they removed', 'aBc', 'ac'],
  ['she removes a row that they edited', 'ac', 'aBc'],
  ['both change the order', 'bac', 'acb'],
])('a clash, and then hers: %s', (_name, hers, theirs) => {
  const { clashes } = merged(list('abc'), list(hers), list(theirs))
  expect(Object.keys(clashes)).toHaveLength(1)
  const again = merged(list('abc'), list(hers), list(theirs), clashes)
  expect(again).toEqual({ values: formValues(list(hers)), clashes: {} })
  expect(lettersIn(again.values)).toBe(hers)
})

test('a change is never lost without a clash', () => {
  const word = fc.constantFrom('', 'x', 'y')
  const form = fc
    .record({ a: word, b: word, box: fc.boolean(), boxes: fc.record({ one: fc.boolean() }) })
    .map((fields) => formValues({ ...fields }))
  fc.assert(
    fc.property(form, form, form, (shown, typed, stored) => {
      const { values, clashes } = merge({ shown, typed, stored })
      for (const name of ['a', 'b', 'box', 'boxes.one']) {
        if (typed[name] !== shown[name]) expect(values[name]).toBe(typed[name])
        if (stored[name] !== shown[name]) expect(clashes[name] ?? values[name]).toBe(stored[name])
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})

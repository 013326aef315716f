import { expect, test } from 'vitest'
import { faceOf } from './faces'
import { publicFace, publicNames, shortNames } from './public-names'

function shown(...names) {
  const nameOf = publicNames(names.map((name, index) => ({ id: `${index}`, name })))
  return names.map((_, index) => nameOf(`${index}`))
}

test.for([
  ['Ann Park', 'Ann P.'],
  ['Renée O’Neil', 'Renée O.'],
  ['Park, Ann', 'Ann P.'],
  ['Mary Jo Van Dyke', 'Mary D.'],
  ['Sue (2)', 'Sue'],
  ['Mrs. Ann Park', 'Ann P.'],
  ['Mrs. Park', 'P.'],
  ['Mrs.Park', 'P.'],
  ['Cat', 'Cat'],
  ['ann@example.com', 'Someone'],
  ['K.Whitmore', 'K. W.'],
  ['K. Whitmore', 'K. W.'],
  ['K.J.Whitmore', 'K. W.'],
  ['K-Whitmore', 'K. W.'],
  ['KWhitmore', 'K. W.'],
  ['Whitmore,K', 'K. W.'],
  ['AnnPark', 'Ann P.'],
  ['Ann-Park', 'Ann P.'],
  ['ann.park', 'ann p.'],
  ['ann_park', 'ann p.'],
  ['Ann/Park', 'Ann P.'],
  ['Mary-Jane Smith-Jones', 'Mary-Jane S.'],
  ['MaryAnn McKay', 'MaryAnn M.'],
  ['Kowalski L.', 'K. L.'],
  ['Kowalski L.M.', 'K. M.'],
  ['Kowalski LM', 'K. L.'],
  ['Kowalski, MD', 'MD K.'],
  ['Van Dyke, Mary', 'Mary D.'],
  ['Mary Jo Smith, RN', 'Mary S.'],
  ['Mary Jo Smith RN', 'Mary S.'],
  ['Ann Park, Ph.D., R.N.', 'Ann P.'],
  ['Park, Ann, RN', 'Ann P.'],
  ['Ann Park, Jr.', 'Ann P.'],
  ['王小明', '小明'],
])('in public, %s is %s', ([name, expected]) => {
  expect(shown(name)).toEqual([expected])
})

test('inside the group, a name that ends in an initial is left as it is', () => {
  expect(shortNames([{ id: '1', name: 'Linda K.' }])('1')).toBe('Linda K.')
})

test('two who would be the same are told apart, and never by a whole surname', () => {
  expect(shown('Ann Park', 'Ann Pell', 'Bea Park')).toEqual(['Ann Pa.', 'Ann Pe.', 'Bea P.'])
  expect(shown('Ann Park', 'Ann Parker')).toEqual(['Ann P. (1)', 'Ann P. (2)'])
  expect(shown('Ann Li', 'Ann Lu')).toEqual(['Ann L. (1)', 'Ann L. (2)'])
  expect(shown('Sue', 'Sue (2)')).toEqual(['Sue (1)', 'Sue (2)'])
})

test.for([
  ['Dot Hale', 'DH'],
  ['Park, Ann', 'AP'],
  ['李娜', '娜'],
])('in public, %s keeps her colour and has the initials %s', ([name, initials]) => {
  expect(publicFace(name)).toEqual({ initials, colour: faceOf(name).colour })
})

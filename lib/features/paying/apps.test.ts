import { expect, test } from 'vitest'
import { waysToPay } from './apps'
import { payNamesSchema } from './schema'

test.each([
  [
    'venmo',
    ['@Ann-Park', ' Ann-Park ', 'https://venmo.com/u/Ann-Park', 'https://account.venmo.com/u/Ann-Park?x=1'],
    'Ann-Park',
  ],
  [
    'paypal',
    ['AnnPark', 'paypal.me/AnnPark/', 'https://www.paypal.com/paypalme/AnnPark', 'PayPal.Me/AnnPark'],
    'AnnPark',
  ],
  ['cashApp', ['$AnnPark', 'AnnPark', 'https://cash.app/$AnnPark'], 'AnnPark'],
  ['zelle', ['ann@example.com'], 'ann@example.com'],
])('a %s name is read however it is typed or pasted', (app, spellings, name) => {
  for (const typed of spellings) expect(payNamesSchema.parse({ [app]: typed })[app], typed).toBe(name)
})

test.each([
  ['venmo', 'Ann Park'],
  ['venmo', 'ann&amount=500'],
  ['paypal', 'ann@example.com'],
  ['cashApp', 'https://example.com/$ann'],
  ['zelle', 'Ann'],
])('%s refuses “%s”', (app, typed) => {
  expect(payNamesSchema.safeParse({ [app]: typed }).error.issues[0].message).toContain('Type it as')
})

const NAMES = { venmo: 'Ann-Park', paypal: 'AnnPark', cashApp: 'AnnPark', zelle: '312-555-0101' }

test('each app opens with the amount, and a note stays text', () => {
  expect(waysToPay(NAMES, 750, 'USD', 'Dice & Wine #1').map(({ href }) => href)).toEqual([
    'venmo://paycharge?txn=pay&recipients=Ann-Park&amount=7.50&note=Dice%20%26%20Wine%20%231&audience=private',
    'https://paypal.me/AnnPark/7.50USD',
    'https://cash.app/$AnnPark/7.50',
    undefined,
  ])
})

test('each has the name and amount to type in, and Venmo a website for someone with no app', () => {
  const ways = waysToPay(NAMES, 123_450, 'USD', 'Dues')
  expect(ways.map(({ name, amount }) => `${name} ${amount}`)).toEqual([
    '@Ann-Park 1234.50',
    'AnnPark 1234.50',
    '$AnnPark 1234.50',
    '312-555-0101 1234.50',
  ])
  expect(ways.flatMap(({ website }) => website ?? [])).toEqual([
    'https://account.venmo.com/payment-link?txn=pay&recipients=Ann-Park&amount=1234.50&note=Dues&audience=private',
  ])
})

test('in another currency only PayPal is offered', () => {
  expect(waysToPay(NAMES, 500, 'JPY', '').map(({ href }) => href)).toEqual([
    'https://paypal.me/AnnPark/500JPY',
  ])
})

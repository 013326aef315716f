import { expect, test } from 'vitest'
import { nowMs, setClock } from '@/lib/base/clock'
import { attempt, attemptFromAddress, forgive, isUsedUp } from './attempts'

const RATE = 'wrong password for one account'
const allowedOf = async (tries, who) =>
  (await Promise.all(Array.from({ length: tries }, () => attempt(RATE, who)))).filter(Boolean).length
function waitMinutes(minutes) {
  const moment = nowMs() + minutes * 60_000
  setClock(() => moment)
}

test('of many tries made at once, ten get through in each quarter of an hour', async () => {
  expect(await allowedOf(30, 'ann')).toBe(10)
  expect(await isUsedUp(RATE, 'bea')).toBe(false)
  waitMinutes(14)
  expect(await isUsedUp(RATE, 'ann')).toBe(true)
  waitMinutes(1)
  expect(await isUsedUp(RATE, 'ann')).toBe(false)
  expect(await allowedOf(30, 'ann')).toBe(10)
})

test('a forgiven try is given back, but not in the next quarter of an hour', async () => {
  await allowedOf(10, 'cat')
  expect(await isUsedUp(RATE, 'cat')).toBe(true)
  await forgive(RATE, 'cat')
  expect(await allowedOf(5, 'cat')).toBe(1)
  waitMinutes(15)
  await forgive(RATE, 'cat')
  expect(await allowedOf(30, 'cat')).toBe(10)
})

test.for([
  ['taking a place', 630, 30],
  ['asking to come in', 720, 120],
  ['signing up', 10, 10],
])(
  '%s from one address is allowed %i times in a rush, and then %i in a quarter of an hour',
  async ([rate, rush, later]) => {
    async function untilRefused() {
      let allowed = 0
      while (allowed <= rush && (await attemptFromAddress(rate, '192.0.2.7'))) allowed += 1
      return allowed
    }
    expect(await untilRefused()).toBe(rush)
    waitMinutes(15)
    expect(await untilRefused()).toBe(later)
  },
)

test('tries made while the clock was days ahead hold nobody back once it is right', async () => {
  waitMinutes(20 * 24 * 60)
  await allowedOf(10, 'dot')
  waitMinutes(-20 * 24 * 60)
  expect(await isUsedUp(RATE, 'dot')).toBe(false)
  expect(await allowedOf(30, 'dot')).toBe(10)
})

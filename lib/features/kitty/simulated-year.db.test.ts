import { test } from 'vitest'
import { stories, tell } from '@/testing/simulated-year/year'
import { tellYears, YEARS } from '@/testing/simulating'

test(
  `after every step of ${YEARS} years, the debts, balances and kitty are the model’s`,
  { timeout: 0 },
  () => tellYears(stories, tell),
)

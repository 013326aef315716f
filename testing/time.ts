// Gives each test the suite's day and true chance again, whatever the test before it set.
import { beforeEach } from 'vitest'
import { setChance } from '@/lib/base/chance'
import { setClock } from '@/lib/base/clock'
import { TEST_MOMENT } from './clock'

beforeEach(() => {
  const shift = TEST_MOMENT - Date.now()
  setClock(() => Date.now() + shift)
  setChance()
})

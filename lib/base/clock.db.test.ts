import { expect, test } from 'vitest'
import { TEST_MOMENT } from '@/testing/clock'
import { makeFullGroup } from '@/testing/full-group'
import { nowMs, setClock } from './clock'
import { db } from './db/client'

test('every moment that is stored comes from the site’s clock', async () => {
  setClock(() => Date.parse('2061-12-10T20:00Z'))
  await makeFullGroup()
  const columns = await db().$queryRaw`
    SELECT table_name::text AS "table", column_name::text AS "column" FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name ~ '^[A-Z]' AND column_default = 'CURRENT_TIMESTAMP'`
  const years = {}
  for (const { table, column } of columns) {
    const [{ year }] = await db().$queryRawUnsafe(
      `SELECT extract(year FROM min("${column}"))::int AS year FROM "${table}"`,
    )
    if (year !== null) years[`${table}.${column}`] = year
  }
  expect(Object.keys(years).length).toBeGreaterThan(7)
  expect(Object.entries(years).filter(([, year]) => year !== 2061)).toEqual([])
})

test('a database test runs on the suite’s day, whatever the test before it set', () => {
  expect(nowMs() - TEST_MOMENT).toSatisfy((sinceThen) => sinceThen >= 0 && sinceThen < 3_600_000)
})

import readWorkbook from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { sourceFrom } from '@/lib/base/spreadsheets/read-file'
import { toCsv } from '@/lib/base/spreadsheets/write-file'
import { toWorkbook } from '@/lib/base/spreadsheets/write-workbook'
import { makeFullGroup } from '@/testing/full-group'
import { makeGroup } from '@/testing/group'
import { runImport } from '@/testing/imports'
import { exportTables } from './tables'

test('text stays text, and numbers and dates stay what they are', async () => {
  const tables = await exportTables(await (await makeFullGroup()).member())
  expect(toCsv(tables.roster)).toMatch(/^\uFEFFName,.*\r\n"'=1\+1",/)
  expect(toCsv(tables.kitty)).toContain(`,"'@dice",-7.5,`)
  const [roster, , scorecards, standings] = await readWorkbook(await toWorkbook(tables))
  expect(roster.data[1][0]).toBe('=1+1')
  expect(scorecards.data[1].slice(0, 5)).toEqual([new Date('2024-05-09'), 'Ann', 11, 7, 0])
  expect(standings.data[1]).toEqual(['2025', 1, 'Ann', 'member', 1, 12, 6, 0.6667, 1, 1, 2])
})

test.for(['csv', 'xlsx'])('the roster and the scorecards import again unchanged from %s', async (format) => {
  const group = await makeFullGroup()
  await db().player.update({ where: { id: group.ids.Ann }, data: { birthday: '02-29' } })
  const tables = await exportTables(await group.member())
  const empty = await makeGroup({ members: [], subs: [] })
  for (const [kind, name] of [
    ['people', 'roster'],
    ['results', 'scorecards'],
  ]) {
    const bytes = format === 'csv' ? Buffer.from(toCsv(tables[name])) : await toWorkbook(tables)
    await runImport(await empty.manage(), await sourceFrom(bytes), { kind, who: {} })
  }
  const { roster, scorecards } = await exportTables(await empty.member())
  expect({ roster, scorecards }).toEqual({ roster: tables.roster, scorecards: tables.scorecards })
})

import { expect, test } from 'vitest'
import { workbookOf } from '@/testing/fuzz/inputs'
import { refused } from '@/testing/refused'
import { serialDate } from './dates'
import { sheetsIn } from './workbook'

const DATE_STYLE = '<xf numFmtId="0"/><xf numFmtId="14"/>'

test.for([
  ['', 46037],
  ['<workbookPr date1904="1"/>', 44575],
  ['<workbookPr date1904="true"/>', 44575],
])('with %j, day %i is January 15, 2026, formatted as a date or not', async ([properties, day]) => {
  const cells = `<row><c s="1"><v>${day}</v></c><c><v>${day}</v></c><c s="1"><v>${day}.75</v></c></row>`
  const [{ rows, from1904 }] = await sheetsIn(workbookOf(cells, { properties, styles: DATE_STYLE }))
  const [formatted, bare, withTime] = rows[0]
  expect([formatted, serialDate(bare, from1904), withTime]).toEqual([
    '2026-01-15',
    '2026-01-15',
    '2026-01-15 18:00',
  ])
})

test('cells keep their places, with a prefix on their tags and with empty ones between', async () => {
  const cells = '<x:row r="2"><x:c r="B2" s="1"/><x:c r="C2"><x:f>1+1</x:f><x:v>2</x:v></x:c></x:row>'
  const [{ rows }] = await sheetsIn(workbookOf(cells, { styles: DATE_STYLE }))
  expect(rows).toEqual([[], ['', '', '2']])
})

test('a value that is repeated is read in each of its places, and in the format of each', async () => {
  const row =
    '<row><c><f>A9</f><v>46037</v></c><c t="e"><v>#N/A</v></c><c s="1"><v>46037</v></c><c><v>46037</v></c></row>'
  const [{ rows }] = await sheetsIn(workbookOf(row + row, { styles: DATE_STYLE }))
  expect(rows).toEqual(Array(2).fill(['46037', expect.any(String), '2026-01-15', '46037']))
})

test('a workbook with too many different values is refused with the limit', async () => {
  const cells = Array.from({ length: 100_001 }, (_, value) => `<c><v>${value}</v></c>`)
  await expect(sheetsIn(workbookOf(`<row>${cells.join('')}</row>`))).rejects.toThrow(
    refused('over-limit', '100,000'),
  )
})

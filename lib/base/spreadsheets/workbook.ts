import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/node'
import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS, MB } from '@/lib/base/settings/limits'
import { columnLetter, type Grid, type Place, type Sheet, tidyCell } from './grid'
import { checkGridSize, GRID_LIMITS } from './limits'

// The library lays a sheet out as a full rectangle, which one stray cell can make of 17 billion. So it is
// given each sheet as a list, and we lay that out ourselves. It takes over a kilobyte for each row of the list, so that
// has each value only once.

/** More than this many cells beyond the limits are a table, and no accident. */
const MOST_STRAYS = 20

/** The library builds something for each of these. Excel itself stops at 65,490 formats, and lists them twice. */
const MOST_TAGS = {
  sheet: GRID_LIMITS.sheets,
  Relationship: 20_000,
  'xf|numFmt': 140_000,
  si: GRID_LIMITS['different values'],
}

/** What the file has taken so far, over all its sheets. */
type Tally = (what: 'rows' | 'cells' | 'characters' | 'different values', more: number) => void

function newTally(): Tally {
  const counts = { rows: 0, cells: 0, characters: 0, 'different values': 0 }
  return (what, more) => checkGridSize(what, (counts[what] += more))
}

function tags(names: string): RegExp {
  return new RegExp(`<(/?)(?:[^\\s<>:/]*:)?(${names})(?=[\\s>/])`, 'g')
}

/** Each part is unpacked into no more than the size that it declares, so a lying file cannot fill the memory. */
function partsOf(bytes: Uint8Array): [path: string, xml: string][] {
  let unpacked = 0
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.xml(\.rels)?$/.test(name)) return false
      unpacked += originalSize
      if (unpacked > LIMITS.unpackedSheetMb * MB)
        throw new Refusal(
          'over-limit',
          `That workbook is over the limit of ${LIMITS.unpackedSheetMb} MB once unpacked.`,
        )
      return true
    },
  })
  return Object.entries(parts).map(([path, part]) => [path, strFromU8(part)])
}

function checkTags(xml: string): void {
  for (const [names, most] of Object.entries(MOST_TAGS)) {
    let count = 0
    for (const [, closing] of xml.matchAll(tags(names)))
      if (!closing && ++count > most)
        throw new Refusal(
          'over-limit',
          'That workbook has too many sheets, formats or texts. Copy the table to a new one.',
        )
  }
}

function attribute(tag: string, name: 'r' | 's' | 't' | 'hidden'): string | undefined {
  return new RegExp(`\\s${name}=["'](\\w{1,12})["']`).exec(tag)?.[1]
}

function hiddenRowsIn(xml: string): number[] {
  return [...xml.matchAll(/<(?:\w{1,20}:)?row\s[^<>]{1,500}/g)].flatMap(([tag]) =>
    /^(1|true)$/.test(attribute(tag, 'hidden') ?? '') ? Number(attribute(tag, 'r')) - 1 : [],
  )
}

/** The cells that hold something. One with no address follows the one before. */
function* cellsIn(xml: string): Iterable<Place & { tag: string; content: string }> {
  const next = tags('row|c')
  let [row, column] = [-1, -1]
  for (let found = next.exec(xml); found;) {
    const [{ index: start }, [, closing, name]] = [found, found]
    found = next.exec(xml)
    if (closing) continue
    const element = xml.slice(start, found?.index)
    const tag = element.slice(0, element.indexOf('>') + 1)
    const [, letters = '', number] = /^([A-Z]*)([1-9]\d*)$/.exec(attribute(tag, 'r') ?? '') ?? []
    const lettered = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    row = number ? Number(number) - 1 : row + Number(name === 'row')
    column = name === 'row' ? -1 : letters ? lettered - 1 : column + 1
    if (name === 'c' && row >= 0 && !tag.endsWith('/>') && element !== tag)
      yield { row, column, tag, content: element.slice(tag.length) }
  }
}

/** `places` has three numbers for each cell: its row, its column, and which of the values in `list` it holds. */
function asList(part: number, xml: string, tally: Tally): { list: string; places: number[] } {
  const [values, places] = [new Map<string, number>(), [] as number[]]
  for (const { row, column, tag, content } of cellsIn(xml)) {
    tally('cells', 1)
    const style = attribute(tag, 's')
    const value = `t="${attribute(tag, 't') ?? 'n'}"${style ? ` s="${style}"` : ''}>${withoutFormula(content)}`
    if (!values.has(value)) {
      tally('different values', 1)
      values.set(value, values.size)
    }
    places.push(row, column, values.get(value) ?? 0)
  }
  const rows = [...values.keys()].map(
    (value, index) =>
      `<row r="${index + 1}"><c r="A${index + 1}" t="str"><v>${part} ${index}</v></c><c r="B${index + 1}" ${value}</c></row>`,
  )
  return { list: `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`, places }
}

/** Only its result is read, and a formula differs from row to row. */
function withoutFormula(content: string): string {
  const result = content.startsWith('<f') ? content.indexOf('<v>') : -1
  return result < 0 ? content : content.slice(result)
}

function textOf(value: unknown): string {
  if (!(value instanceof Date)) return `${value ?? ''}`
  // A time of day is stored as a fraction, which can fall a millisecond short.
  const moment = new Date(value.getTime() + 500).toJSON() ?? ''
  const [date, time] = [moment.slice(0, 10), moment.slice(11, 16)]
  return date < '1904-01-02' ? time : time === '00:00' ? date : `${date} ${time}`
}

type Layout = { places: number[]; hiddenRows: number[] }

function laidOut(list: unknown[][], layouts: Layout[], tally: Tally): Omit<Sheet, 'name'> {
  const [rows, strays]: [Grid, string[]] = [[], []]
  const texts: string[] = []
  for (const [key, value] of list) texts[Number(`${key}`.split(' ')[1])] = textOf(value)
  const { places = [], hiddenRows } = layouts[parseInt(`${list[0]?.[0]}`)] ?? {}
  for (let at = 0; at < places.length; at += 3) {
    const [row = 0, column = 0, value = 0] = places.slice(at, at + 3)
    const text = texts[value] ?? ''
    tally('characters', text.length + 1)
    if (!text) continue
    if (row >= GRID_LIMITS.rows || column >= GRID_LIMITS.columns) {
      if (strays.push(`${columnLetter(column)}${row + 1}`) <= MOST_STRAYS) continue
      checkGridSize('rows', row + 1)
      checkGridSize('columns', column + 1)
    }
    tally('rows', Math.max(0, row + 1 - rows.length))
    while (rows.length <= row) rows.push([])
    const cells = rows[row] ?? []
    tally('cells', Math.max(0, column + 1 - cells.length))
    while (cells.length < column) cells.push('')
    cells[column] = tidyCell(text)
  }
  return { rows, strays, hiddenRows }
}

export async function sheetsIn(bytes: Uint8Array): Promise<Sheet[]> {
  const [listed, kept] = [newTally(), newTally()]
  let from1904 = false
  const layouts: Layout[] = []
  const parts = partsOf(bytes).map(([path, xml], part) => {
    checkTags(xml)
    if (tags('sheetData').test(xml)) {
      const { list, places } = asList(part, xml, listed)
      layouts[part] = { places, hiddenRows: hiddenRowsIn(xml) }
      return [path, strToU8(list)]
    }
    // The library knows only one of the two ways to say yes.
    const plain = xml.replace(/\bdate1904=["'](1|true)["']/, 'date1904="1"')
    from1904 ||= path === 'xl/workbook.xml' && plain.includes('date1904="1"')
    return [path, strToU8(plain)]
  })
  const sheets = await readWorkbook(Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 })))
  return sheets.map(({ sheet, data }) => ({
    name: sheet.slice(0, LIMITS.name),
    from1904,
    ...laidOut(data, layouts, kept),
  }))
}

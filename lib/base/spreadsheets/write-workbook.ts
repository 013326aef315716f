import { strToU8, Zip, ZipDeflate } from 'fflate'
import { DAY_MS } from '@/lib/base/clock'
import { batchesOf, mapInTurns } from '@/lib/base/runtime/turns'
import { capitalized } from '@/lib/base/text/words'
import { columnLetter } from './grid'
import { type Cell, type ExportTable, isDate } from './write-file'

// Rows are compressed as they are written. A library that builds each sheet whole takes more memory than a small host has.

const ROWS_AT_ONCE = 100
const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`

/** Places in the `cellXfs` below. */
const STYLE = { plain: 0, heading: 1, date: 2 }
const STYLES = `<styleSheet ${MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
<fonts count="2"><font><sz val="12"/><name val="Calibri"/></font><font><b/><sz val="12"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1"/><xf xfId="0" numFmtId="164" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`

const DAY_ZERO = Date.parse('1899-12-30')

/** XML cannot hold most control characters at all. */
function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** `strings` gives each text its number, and grows as new ones are met. */
function rowXml(cells: Cell[], row: number, strings: Map<string, number>): string {
  const written = cells.map((cell, column) => {
    if (cell === null || cell === '') return ''
    const start = `<c r="${columnLetter(column)}${row}"`
    if (isDate(cell))
      return `${start} s="${STYLE.date}"><v>${(Date.parse(cell.date) - DAY_ZERO) / DAY_MS}</v></c>`
    if (typeof cell === 'number') return `${start}><v>${cell}</v></c>`
    if (!strings.has(cell)) strings.set(cell, strings.size)
    return `${start} s="${row === 1 ? STYLE.heading : STYLE.plain}" t="s"><v>${strings.get(cell)}</v></c>`
  })
  return `<row r="${row}">${written.join('')}</row>`
}

/** The headings stay in view, and each column is about as wide as its text. */
async function sheetStart(table: ExportTable): Promise<string> {
  const columns = await mapInTurns([...(table[0] ?? []).keys()], (column) => {
    const widest = table.reduce((most, row) => {
      const cell = row[column]
      return typeof cell === 'string' ? Math.max(most, cell.length) : most
    }, 10)
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(40, widest + 2)}" customWidth="1"/>`
  })
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>${columns.length > 0 ? `<cols>${columns.join('')}</cols>` : ''}<sheetData>`
}

function relationships(targets: [kind: string, path: string][]): string {
  const listed = targets.map(
    ([kind, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${path}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed.join('')}</Relationships>`
}

/** The small files that say what else is in the workbook. */
function contentsFor(names: string[]): Record<string, string> {
  const parts: [kind: string, path: string][] = [
    ...names.map((name): [string, string] => ['worksheet', `worksheets/${name}.xml`]),
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ]
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([kind, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`,
  )
  const sheets = names.map(
    (name, index) => `<sheet name="${capitalized(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  )
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/styles.xml': STYLES,
  }
}

/** A sheet for each table, whose name must be a plain word. */
export async function toWorkbook(tables: Record<string, ExportTable>): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })

  async function write<T>(
    path: string,
    start: string,
    items: T[] = [],
    toXml?: (item: T) => string,
    end = '',
  ): Promise<void> {
    const file = new ZipDeflate(path)
    zip.add(file)
    file.push(strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${start}`))
    await mapInTurns(batchesOf(items, ROWS_AT_ONCE), (batch) =>
      file.push(strToU8(batch.map((item) => toXml?.(item)).join(''))),
    )
    file.push(strToU8(end), true)
  }

  for (const [path, xml] of Object.entries(contentsFor(Object.keys(tables)))) await write(path, xml)
  const strings = new Map<string, number>()
  for (const [name, table] of Object.entries(tables)) {
    let row = 0
    await write(
      `xl/worksheets/${name}.xml`,
      await sheetStart(table),
      table,
      (cells) => rowXml(cells, ++row, strings),
      '</sheetData></worksheet>',
    )
  }
  await write(
    'xl/sharedStrings.xml',
    `<sst ${MAIN}>`,
    [...strings.keys()],
    (text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`,
    '</sst>',
  )
  zip.end()
  return Buffer.concat(chunks)
}

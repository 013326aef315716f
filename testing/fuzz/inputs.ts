import fs from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'

const SAMPLES = 'lib/features/imports/samples'
const RELEASE = `testing/releases/${fs.readdirSync('testing/releases').find((name) => /^\d/.test(name))}`
const released = (ending) =>
  fs.readFileSync(`${RELEASE}/${fs.readdirSync(RELEASE).find((name) => ending.test(name))}`)

const ARCHIVE = released(/archive/).toString()
const BACKUP = gunzipSync(released(/backup/)).toString()

const textCell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`
const TABLE = `<row r="1">${textCell('A1', 'Name')}${textCell('B1', 'Phone')}</row><row r="2">${textCell('A2', 'Ann')}<c r="B2"><v>3125550101</v></c></row>`

export function workbookOf(rows, { properties = '', strings = '', styles = '' } = {}) {
  const related = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`
  const parts = {
    'xl/workbook.xml': `<workbook>${properties}<sheets><sheet name="Sheet" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related('a', 'worksheet', 'worksheets/sheet1.xml')}</Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${styles}</cellXfs></styleSheet>`,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])))
}

const times = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join('')
const withCell = (column, row) =>
  workbookOf(`${TABLE}<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`)
const withPlayers = (players) => {
  const archive = JSON.parse(ARCHIVE)
  return JSON.stringify({ ...archive, tables: { ...archive.tables, Player: '…' } }).replace('"…"', players)
}
const empties = (count) => `[${'{},'.repeat(count - 1)}{}]`
const backupOf = (rest) => gzipSync(`${BACKUP.slice(0, BACKUP.indexOf('\n'))}\n${rest}`, { level: 1 })
const PHOTO = `PHOTO;ENCODING=b;TYPE=JPEG:${`${'/9j/'.repeat(18)}\r\n `.repeat(19_000)}==\r\n`

/** Small files that are large inside, by the reader that each is for. */
export const KNOWN = {
  people: {
    'a workbook with a cell at XFD1048576': () => withCell('XFD', 1_048_576),
    'a workbook with a cell at the far corner of the limits': () => withCell('EWV', 50_000),
    'a workbook with a cell at the end of each row': () =>
      workbookOf(times(2000, (row) => `<row><c r="EAA${row}"><v>1</v></c></row>`)),
    'a workbook with one long text in every cell': () =>
      workbookOf('<row><c t="s"><v>0</v></c></row>'.repeat(2000), {
        strings: `<si><t>${'a'.repeat(1e6)}</t></si>`,
      }),
    'twelve contacts with photos': () =>
      times(
        12,
        (index) =>
          `BEGIN:VCARD\r\nVERSION:3.0\r\nFN:Ann ${index}\r\n${PHOTO}TEL:312-555-0101\r\nEND:VCARD\r\n`,
      ),
    'a sheet with a million empty rows at its end': () => `Name,Phone\nAnn,\n${',\r\n'.repeat(1e6)}`,
  },
  results: {
    'a sheet of a million rows': () => 'a,1\n'.repeat(1e6),
    'a sheet of a million columns': () => 'a,'.repeat(1e6),
  },
  archive: {
    'an archive of a million empty players': () => withPlayers(empties(1e6)),
    'an archive of fifty thousand empty players': () => withPlayers(empties(50_000)),
    'an archive of nested lists': () => withPlayers('['.repeat(1e6) + ']'.repeat(1e6)),
  },
  backup: {
    'a backup with no end to its line': () =>
      Buffer.concat([backupOf(''), ...Array(300).fill(gzipSync(' '.repeat(2 ** 20)))]),
    'a backup of a million empty rows': () => backupOf(`{"table":"Player","rows":${empties(1e6)}}\n`),
  },
}

const PIECES = [
  ...' \n\t,;|"\'()[]{}<>@:=-/.*&\\#019aAé\u200B\u0301',
  ...[
    '\r\n ',
    '=\n',
    '1 ',
    'a@',
    'Ann ',
    'Ann, ',
    ' and ',
    ' for ',
    'Subs\n',
    'Jan 9',
    '2026',
    '312-555-0101 ',
  ],
  ...[
    'Name,Wins\n',
    'W,L,',
    'BEGIN:VCARD\n',
    'TEL;',
    'null',
    '{},',
    '"a":',
    '<c>',
    '<row r="9999999">',
    '</c>',
  ],
]

/** A sound file with a few stretches cut out, or put in, some of them many times over. */
function damaged(texts) {
  const change = fc.record({
    at: fc.nat(9999),
    cut: fc.nat(12),
    pieces: fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }),
    repeats: fc.constantFrom(1, 1, 1, 1, 3, 40, 1000, 30_000),
  })
  return fc
    .tuple(fc.nat(texts.length - 1), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([index, changes]) =>
      changes.reduce((text, { at, cut, pieces, repeats }) => {
        const start = Math.floor((text.length * ((at * 7919) % 10_000)) / 10_000)
        return text.slice(0, start) + pieces.join('').repeat(repeats) + text.slice(start + cut)
      }, texts[index]),
    )
}

const samples = (kind) =>
  fs
    .readdirSync(SAMPLES)
    .flatMap((name) => (name.startsWith(kind) ? fs.readFileSync(`${SAMPLES}/${name}`, 'utf8') : []))

export const RANDOM = {
  people: fc.oneof(
    { weight: 5, arbitrary: damaged(samples('people')) },
    { weight: 1, arbitrary: damaged([TABLE]).map((rows) => workbookOf(rows)) },
  ),
  results: damaged(samples('results')),
  schedule: damaged(samples('schedule')),
  archive: damaged([ARCHIVE]),
  backup: damaged([BACKUP]).map((text) => gzipSync(text, { level: 1 })),
}

import Papa from 'papaparse'
import type { Contact } from '@/lib/text/contact'

const HEADINGS = {
  name: /^((full|player|member)s?)?names?$|^(player|member)s?$/,
  first: /^(first|given)(name)?$/,
  last: /^(last|family|sur)(name)?$/,
  email: /^e?mail(s|address)?$/,
  phone: /^(cell|mobile|tel|telephone|phone)(phone|number|no)?$/,
}
type Column = keyof typeof HEADINGS

const DELIMITERS = ['\t', ';', ',', '|']
const HEADER_WITHIN_LINES = 10

export function cellsOf(line: string, delimiter: string): string[] {
  const tightened = line.replace(new RegExp(`(^|[${delimiter}]) +"`, 'g'), '$1"')
  return (Papa.parse<string[]>(tightened, { delimiter }).data[0] ?? []).map((cell) => cell.trim())
}

function columnsIn(cells: string[]): (Column | undefined)[] {
  return cells.map((cell) => {
    const word = cell.includes('@') ? '' : cell.toLowerCase().replace(/[^a-z]/g, '')
    return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(word))
  })
}

function findHeader(
  lines: string[],
): { at: number; delimiter: string; columns: (Column | undefined)[] } | undefined {
  return lines
    .slice(0, HEADER_WITHIN_LINES)
    .flatMap((line, at) =>
      DELIMITERS.map((delimiter) => ({ at, delimiter, columns: columnsIn(cellsOf(line, delimiter)) })),
    )
    .filter(({ columns }) => columns.length > 1 && (columns.includes('name') || columns.includes('first')))
    .toSorted((one, other) => other.columns.filter(Boolean).length - one.columns.filter(Boolean).length)[0]
}

/** Whether a line is only a heading over a plain list, such as "Name" or "Members:". */
export function isHeading(line: string): boolean {
  return columnsIn([line])[0] !== undefined
}

/** Each line's people, or null when the lines have no header row. Titles above it and repeats of it hold nobody. */
export function rowsUnderHeader(lines: string[]): Contact[][] | null {
  const header = findHeader(lines)
  if (!header) return null
  return lines.map((line, index) => {
    if (index <= header.at || line === lines[header.at]) return []
    const cells = cellsOf(line, header.delimiter)
    const cell = (column: Column): string =>
      cells.find((value, at) => value && header.columns[at] === column) ?? ''
    const detail = (column: Column): string => cell(column).replace(/^(n\/?a|none|null|\p{Pd}+)$/iu, '')
    const name = `${cell('first') || cell('name')} ${cell('last')}`
    return /^totals?\b/i.test(name) ? [] : [{ name, email: detail('email'), phone: detail('phone') }]
  })
}

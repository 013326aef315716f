import { jsonMeter } from './bounded-json'

const CHUNK_BYTES = 256 * 1024
/** For one row, and for all that is outside the rows. */
const MOST_BYTES = 16 * 1024 * 1024

export class JsonTooLarge extends Error {}

type Layout = {
  /** As for `isJsonWithin`. */
  widths: number[]
  /** How many lists and objects a row is inside. */
  rowDepth: number
}

/**
 * Parses a file that is mostly rows, and never holds its whole text. `keep` is given each row and the part of the file
 * that it came from, and answers with what takes its place. Throws a `SyntaxError` or `JsonTooLarge`.
 */
export async function parseByRows(
  file: Blob,
  { widths, rowDepth }: Layout,
  keep: (row: unknown, source: () => Blob) => unknown,
): Promise<unknown> {
  const meter = jsonMeter(file.size, widths)
  const decoder = new TextDecoder()
  const rows: unknown[] = []
  /** The text with `[n]` in the place of row n. Nothing else at that depth is a list. */
  const outline: string[] = []
  let outlineBytes = 0
  let unfinished: Uint8Array[] = []
  let pieceStart = 0

  function takePiece(last: Uint8Array): string {
    const text = decoder.decode(unfinished.length > 0 ? Buffer.concat([...unfinished, last]) : last)
    unfinished = []
    return text
  }

  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    const chunk = Buffer.from(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer())
    let from = 0
    for (let at = 0; at < chunk.length; at++) {
      const wasInRow = meter.depth() > rowDepth
      if (!meter.take(chunk[at] ?? 0)) throw new JsonTooLarge()
      if (wasInRow === meter.depth() > rowDepth) continue
      const end = wasInRow ? at + 1 : at
      const [text, first, last] = [takePiece(chunk.subarray(from, end)), pieceStart, offset + end]
      if (wasInRow) rows.push(keep(JSON.parse(text), () => file.slice(first, last)))
      else {
        outline.push(`${text}[${rows.length}]`)
        outlineBytes += text.length
      }
      from = end
      pieceStart = last
    }
    unfinished.push(chunk.subarray(from))
    if (outlineBytes + offset + chunk.length - pieceStart > MOST_BYTES) throw new JsonTooLarge()
  }
  if (meter.depth() > rowDepth) throw new SyntaxError('The file ends inside a row')

  function withRows(value: unknown, depth: number): unknown {
    if (typeof value !== 'object' || value === null) return value
    if (depth === rowDepth) return rows[(value as [number])[0]]
    if (Array.isArray(value)) return value.map((each) => withRows(each, depth + 1))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withRows(each, depth + 1)]))
  }
  return withRows(JSON.parse(outline.join('') + takePiece(new Uint8Array())), 0)
}

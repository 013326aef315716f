// Many rows as they were at one moment, without keeping the database from everyone else while they are read.
import { ulid } from 'ulid'
import type { Connection, SqlSession } from '@/lib/base/runtime/connection'
import { endTurn } from '@/lib/base/runtime/turns'
import { rowsAtOnce } from './batches'

/** In its SQL the table is called `t`. `json` gives the text of one row, and `where` may use the `values`. */
export type Selection = { table: string; json: string; where?: string; values?: unknown[]; order?: string }

export type Batch = [table: string, rows: string[]]

type Choose = (session: SqlSession) => Promise<Selection[]>
type Take<T> = (batches: AsyncIterable<Batch>) => Promise<T>
type Rows = () => AsyncIterable<string[]> | Iterable<string[]>

/** Photos are most of the size. One is never changed, so only its id need be read at the moment itself. */
const PHOTOS = 'Photo'

const [A_FEW_ROWS, ROWS_AT_ONCE] = [200, 1000]

class CannotGoInSteps extends Error {}

const fromClause = ({ table, where = 'true', order }: Selection): string =>
  `FROM "${table}" t WHERE ${where}${order ? ` ORDER BY ${order}` : ''}`

async function textsOf(session: SqlSession, sql: string, values?: unknown[]): Promise<string[]> {
  return (await session.query<{ text: string }>(sql, values)).rows.map(({ text }) => text)
}

async function* byCursor(session: SqlSession, selection: Selection): AsyncIterable<string[]> {
  const { table, json, values } = selection
  await session.query(
    `DECLARE moment NO SCROLL CURSOR FOR SELECT ${json} AS text ${fromClause(selection)}`,
    values,
  )
  for (;;) {
    const rows = await textsOf(session, `FETCH ${rowsAtOnce(table, ROWS_AT_ONCE)} FROM moment`)
    if (rows.length === 0) return void (await session.exec('CLOSE moment'))
    yield rows
  }
}

async function* photosWith(connection: Connection, json: string, ids: string[]): AsyncIterable<string[]> {
  for (const id of ids) {
    await endTurn()
    const sql = `SELECT ${json} AS text FROM "${PHOTOS}" t WHERE id = $1`
    const rows = await connection.withTransaction((session) => textsOf(session, sql, [id]))
    if (rows.length === 0) throw new CannotGoInSteps('A photo has been removed')
    yield rows
  }
}

async function* rowsOfCopy(connection: Connection, json: string, copy: string): AsyncIterable<string[]> {
  const sql = `SELECT ctid::text AS place, ${json} AS text FROM ${copy} t WHERE ctid > $1::tid LIMIT ${ROWS_AT_ONCE}`
  for (let after: string | undefined = '(0,0)'; ;) {
    await endTurn()
    const values: unknown[] = [after]
    const { rows } = await connection.withTransaction((session) =>
      session.query<{ place: string; text: string }>(sql, values),
    )
    after = rows.at(-1)?.place
    if (!after) return
    yield rows.map(({ text }) => text)
  }
}

/** Copying a table takes a twentieth as long as reading it, so one of more than a few rows is copied, and read later. */
async function setAside(
  connection: Connection,
  session: SqlSession,
  selection: Selection,
  copies: string[],
): Promise<Rows> {
  const { table, json, values } = selection
  const select = (what: string, from: string): Promise<string[]> =>
    textsOf(session, `SELECT ${what} AS text ${from}`, values)
  if (table === PHOTOS) {
    const ids = await select('id', fromClause(selection))
    return () => photosWith(connection, json, ids)
  }
  const beyondAFew = `SELECT ${fromClause({ ...selection, order: undefined })} OFFSET ${A_FEW_ROWS}`
  const [bytes] = await select(`pg_table_size('"${table}"')::text`, `WHERE EXISTS (${beyondAFew})`)
  if (!bytes) {
    const rows = await select(json, fromClause(selection))
    return () => (rows.length > 0 ? [rows] : [])
  }
  try {
    connection.requireDiskFor?.(Number(bytes))
  } catch (cause) {
    throw new CannotGoInSteps('There is no room for a copy', { cause })
  }
  const copy = `copy_${ulid()}`
  copies.push(copy)
  await session.query(`CREATE TEMP TABLE ${copy} AS SELECT * ${fromClause(selection)}`, values)
  return () => rowsOfCopy(connection, json, copy)
}

async function* batchesIn(tables: [string, Rows][]): AsyncIterable<Batch> {
  for (const [table, rows] of tables) for await (const batch of rows()) yield [table, batch]
}

function inOneTransaction<T>(connection: Connection, choose: Choose, take: Take<T>): Promise<T> {
  return connection.withTransaction(async (session) => {
    await session.exec('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY')
    const chosen = await choose(session)
    return take(batchesIn(chosen.map((each) => [each.table, () => byCursor(session, each)])))
  })
}

async function inSteps<T>(connection: Connection, choose: Choose, take: Take<T>): Promise<T> {
  const [tables, copies]: [[string, Rows][], string[]] = [[], []]
  try {
    await connection.withTransaction(async (session) => {
      for (const each of await choose(session))
        tables.push([each.table, await setAside(connection, session, each, copies)])
    })
    return await take(batchesIn(tables))
  } finally {
    for (const copy of copies)
      await connection.withTransaction((session) => session.exec(`DROP TABLE IF EXISTS ${copy}`))
  }
}

/**
 * `choose` runs at the moment itself, and `take` gets the rows in the order chosen. A server keeps the moment open on
 * one of its connections. The embedded database has only one, so it sets the rows aside and gives them in short steps.
 * If a photo is removed meanwhile, or the disk has no room for the copies, it begins again in the server's way.
 */
export function readAtOneMoment<T>(connection: Connection, choose: Choose, take: Take<T>): Promise<T> {
  if (!connection.isTheOnlyOne) return inOneTransaction(connection, choose, take)
  return inSteps(connection, choose, take).catch((error: unknown) =>
    error instanceof CannotGoInSteps ? inOneTransaction(connection, choose, take) : Promise.reject(error),
  )
}

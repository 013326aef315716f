import { randomBytes } from 'node:crypto'
import type { Connection, SqlSession } from '@/lib/base/runtime/connection'

const PREFIX = 'head_table_restoring_'

type ScratchSchema = {
  /** Safe to put in SQL as it is. */
  name: string
  /** One transaction that sees the scratch tables, and none of the site's. */
  commit(work: (session: SqlSession) => Promise<unknown>): Promise<void>
}

/** A process that was killed leaves its schema. Should it still be at work, it fails and changes nothing. */
async function dropLeftovers(session: SqlSession): Promise<void> {
  const { rows } = await session.query<{ name: string }>(
    `SELECT quote_ident(nspname) AS name FROM pg_namespace
     WHERE starts_with(nspname, $1) AND pg_get_userbyid(nspowner) = current_user`,
    [PREFIX],
  )
  for (const { name } of rows) await session.exec(`DROP SCHEMA IF EXISTS ${name} CASCADE`)
}

/** An empty schema beside the site's, for as long as `work` takes. */
export async function withScratchSchema(
  connection: Connection,
  work: (scratch: ScratchSchema) => Promise<void>,
): Promise<void> {
  const name = PREFIX + randomBytes(8).toString('hex')
  await connection.withTransaction(async (session) => {
    await dropLeftovers(session)
    await session.exec(`CREATE SCHEMA ${name}`)
  })
  try {
    await work({
      name,
      commit: (step) =>
        connection.withTransaction(async (session) => {
          await session.exec(`SET LOCAL search_path = ${name}`)
          await step(session)
        }),
    })
  } finally {
    // Failing to tidy up must not hide how the work ended, and the next use drops what is left.
    await connection.withTransaction((session) => session.exec(`DROP SCHEMA ${name} CASCADE`)).catch(() => {})
  }
}

import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { Fatal, reasonFor } from '@/lib/site/fatal'
import type { Connection } from './connection'

const OLDEST_VERSION = 15

async function versionOf(pool: pg.Pool): Promise<number> {
  try {
    const { rows } = await pool.query<{ server_version_num: string }>('SHOW server_version_num')
    return Math.floor(Number(rows[0]?.server_version_num) / 10_000)
  } catch (error) {
    throw new Fatal(`Cannot reach the database at DATABASE_URL (${reasonFor(error)}).`)
  }
}

export async function connectServer(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000 })
  // With no listener, a database restart would end the process.
  pool.on('error', (error) => pool.ending || console.error(`Lost a database connection: ${reasonFor(error)}`))

  const version = await versionOf(pool)
  if (version < OLDEST_VERSION) {
    throw new Fatal(`DATABASE_URL is Postgres ${version}, and Head Table needs ${OLDEST_VERSION} or later.`)
  }

  return {
    adapter: new PrismaPg(pool),
    async withSession(work) {
      const client = await pool.connect()
      try {
        return await work({
          query: async <Row>(sql: string, values?: unknown[]) => ({
            rows: (await client.query(sql, values)).rows as Row[],
          }),
          exec: (script) => client.query(script),
        })
      } finally {
        client.release()
      }
    },
    close: () => pool.end(),
  }
}

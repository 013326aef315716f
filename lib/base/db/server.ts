import { hash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { PrismaPg } from '@prisma/adapter-pg'
import type { SqlQuery } from '@prisma/driver-adapter-utils'
import pg from 'pg'
import { Fatal, reasonFor } from '@/lib/base/errors/fatal'
import { type Connection, inTransaction } from '@/lib/base/runtime/connection'

const OLDEST_VERSION = 15

async function versionOf(pool: pg.Pool): Promise<number> {
  try {
    const { rows } = await pool.query<{ server_version_num: string }>('SHOW server_version_num')
    return Math.floor(Number(rows[0]?.server_version_num) / 10_000)
  } catch (error) {
    throw new Fatal(`Cannot reach the database at DATABASE_URL (${reasonFor(error)}).`)
  }
}

const PROBE_WAIT_MS = 3000

/** A pooler in transaction mode accepts LISTEN and then delivers nothing, so the only way to tell is to try. */
async function keepsSessions(pool: pg.Pool): Promise<boolean> {
  const [listener, channel] = [await pool.connect(), `probe_${randomUUID().replaceAll('-', '')}`]
  try {
    await listener.query(`LISTEN ${channel}`)
    const heard = once(listener, 'notification', { signal: AbortSignal.timeout(PROBE_WAIT_MS) }).then(
      () => true,
      () => false,
    )
    await pool.query(`NOTIFY ${channel}`)
    return await heard
  } finally {
    listener.release(true)
  }
}

const RECONNECT_MS = 1000

/** On a connection of its own, made again whenever it is lost, until `signal` says to stop. */
async function keepListening(
  url: string,
  signal: AbortSignal,
  ...[channel, onPayload, onGap]: Parameters<Connection['listen']>
): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true })
  const end = (): void => void client.end()
  signal.addEventListener('abort', end)
  client.on('notification', ({ payload = '' }) => onPayload(payload))
  client.on('error', end)
  client.once('end', () => {
    signal.removeEventListener('abort', end)
    onGap()
    setTimeout(
      () => signal.aborted || void keepListening(url, signal, channel, onPayload, onGap),
      RECONNECT_MS,
    ).unref()
  })
  await client
    .connect()
    .then(() => client.query(`LISTEN ${client.escapeIdentifier(channel)}`))
    .then(onGap, end)
}

/** Beyond this, a query has a list of values, and each length of list would be another statement to keep. */
const MOST_VALUES_PREPARED = 16

/** Planning a statement takes Postgres as long as running it, so each connection keeps its plans. No name means not kept. */
function statementName({ sql, args }: SqlQuery): string {
  return /^\s*(SELECT|WITH)/.test(sql) && args.length <= MOST_VALUES_PREPARED
    ? hash('sha1', sql, 'base64url')
    : ''
}

export async function connectServer(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000 })
  // With no listener, a database restart would end the process.
  pool.on('error', (error) => pool.ending || console.error(`Lost a database connection: ${reasonFor(error)}`))

  const version = await versionOf(pool)
  if (version < OLDEST_VERSION) {
    throw new Fatal(`DATABASE_URL is Postgres ${version}, and Head Table needs ${OLDEST_VERSION} or later.`)
  }

  // A connection that dies while it is lent out reports to nobody else.
  pool.on('connect', (client) => client.on('error', () => {}))
  const isDirect = await keepsSessions(pool)
  if (!isDirect)
    console.error(
      'Warning: DATABASE_URL goes through a pooler in transaction mode, so live scores will lag. Use the database’s direct address, or a pooler in session mode.',
    )
  const closing = new AbortController()
  const connection: Connection = {
    adapter: new PrismaPg(pool, isDirect ? { statementNameGenerator: statementName } : {}),
    withTransaction: (work) =>
      connection.withSession((session) => inTransaction(session, () => work(session))),
    isDeaf: !isDirect,
    listen: (...listener) => keepListening(url, closing.signal, ...listener),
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
    close() {
      closing.abort()
      return pool.end()
    },
  }
  return connection
}

import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client'

/** Plain SQL on one connection, for migrations and backups. */
export type SqlSession = {
  query<Row>(sql: string, values?: unknown[]): Promise<{ rows: Row[] }>
  /** Runs any number of statements. */
  exec(script: string): Promise<unknown>
}

export type Connection = {
  adapter: SqlDriverAdapterFactory
  withSession<T>(work: (session: SqlSession) => Promise<T>): Promise<T>
  /** Has the connection to itself, so it is safe while the site is running. */
  withTransaction<T>(work: (session: SqlSession) => Promise<T>): Promise<T>
  /** Hears NOTIFY from every instance. `onGap` is called whenever some may have been missed. */
  listen(channel: string, onPayload: (payload: string) => void, onGap: () => void): Promise<void>
  /** Behind a pooler in transaction mode, `listen` hears nothing. */
  isDeaf?: boolean
  /** The embedded database has no other connection, so everyone waits for a long transaction. */
  isTheOnlyOne?: boolean
  /** Only the embedded database has to be asked to free its disk. It does nothing if nothing has been written. */
  tidy?(stopping: AbortSignal): Promise<void>
  /** Throws unless the embedded database can grow by this much, since a full disk would end the process. */
  requireDiskFor?(bytes: number): void
  close(): Promise<void>
}

export async function inTransaction<T>(session: SqlSession, work: () => Promise<T>): Promise<T> {
  await session.exec('BEGIN')
  try {
    const result = await work()
    await session.exec('COMMIT')
    return result
  } catch (error) {
    await session.exec('ROLLBACK')
    throw error
  }
}

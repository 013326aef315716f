import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client'

/** Plain SQL on one connection, for migrations. */
export type SqlSession = {
  query<Row>(sql: string, values?: unknown[]): Promise<{ rows: Row[] }>
  /** Runs any number of statements. */
  exec(script: string): Promise<unknown>
}

export type Connection = {
  adapter: SqlDriverAdapterFactory
  withSession<T>(work: (session: SqlSession) => Promise<T>): Promise<T>
  /** Hears NOTIFY from every instance. `onGap` is called whenever some may have been missed. */
  listen(channel: string, onPayload: (payload: string) => void, onGap: () => void): Promise<void>
  close(): Promise<void>
}

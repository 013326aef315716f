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
  close(): Promise<void>
}

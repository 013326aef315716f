import type { Transaction } from './client'

// The reads that nearly every page makes come as one JSON text, which is far quicker than Prisma's mapped rows.

/** SQL for a list with an object for each row of `select`. */
export function listOf(select: string): string {
  return `(SELECT coalesce(json_agg(r), '[]') FROM (${select}) r)`
}

/** SQL for `columns`, so that one list gives both a query and the type of its rows. */
export function quoted(columns: readonly string[]): string {
  return `"${columns.join('", "')}"`
}

/** `select` gives one row, whose columns are the answer's keys. It is one statement, and so from one moment. */
export async function readJson<T>(client: Transaction, select: string, ...values: unknown[]): Promise<T> {
  const [row] = await client.$queryRawUnsafe<{ json: string }[]>(
    `SELECT to_json(r)::text AS json FROM (${select}) r`,
    ...values,
  )
  return JSON.parse(row?.json ?? '')
}

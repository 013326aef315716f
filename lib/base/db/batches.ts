import type { Transaction } from './client'

/** A photo is as large as a thousand other rows. */
export function rowsAtOnce(table: string, usual: number): number {
  return table === 'Photo' ? 1 : usual
}

/**
 * Rows that all have the same columns, in one small statement; any other column takes its default. `createMany` would
 * have Prisma compile, and keep, a plan with a parameter for every value.
 */
export async function insertRows(
  tx: Transaction,
  table: string,
  rows: object[],
  { skipDuplicates = false } = {},
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {})
    .map((column) => `"${column}"`)
    .join()
  if (!columns) return
  await tx.$executeRawUnsafe(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb)
     ${skipDuplicates ? 'ON CONFLICT DO NOTHING' : ''}`,
    JSON.stringify(rows),
  )
}

export const WHOLE_GROUP_TIMEOUT = { timeout: 300_000 }

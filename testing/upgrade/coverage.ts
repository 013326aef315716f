// A saved backup tests a migration only as far as it has rows for it to change.
import { PGlite } from '@electric-sql/pglite'
import { tablesInOrder } from '@/lib/base/backup/dump'
import { readBackupFile } from '@/lib/base/backup/format'
import { readMigrations } from '@/lib/base/db/migrate'

const ENUM_VALUES = `
  SELECT relname AS table, attname AS column, enumlabel AS value
  FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid JOIN pg_enum ON enumtypid = atttypid
  WHERE relkind = 'r'`

/** Each key from one row to another, and each column that keeps a link's token. */
const LINKS = `
  SELECT relname AS table, ARRAY(
    SELECT attname::text FROM pg_attribute WHERE attrelid = conrelid AND attnum = ANY(conkey)) AS columns
  FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid WHERE contype = 'f'
  UNION SELECT table_name, ARRAY[column_name::text] FROM information_schema.columns
  WHERE table_schema = current_schema() AND column_name ILIKE '%token'`

/** What these migrations make. */
export async function schemaOf(names) {
  const database = await PGlite.create()
  try {
    for (const { name, sql } of readMigrations(process.cwd()))
      if (names.includes(name)) await database.exec(sql)
    return {
      tables: await tablesInOrder(database),
      enumValues: (await database.query(ENUM_VALUES)).rows,
      links: (await database.query(LINKS)).rows,
    }
  } finally {
    await database.close()
  }
}

/** A backup's rows by table, and the migrations that shaped them. */
export async function contentsOf(backup) {
  const rows = {}
  const { migrations } = await readBackupFile(backup, (batch) => {
    ;(rows[batch.table] ??= []).push(...batch.rows)
  })
  return { migrations, rows }
}

/** Each table, enum value and kind of link of the schema for which there is no row. */
export function lackingIn(rows, { tables, enumValues, links }) {
  const has = (table, fits) => rows[table]?.some(fits)
  return [
    ...tables.filter((table) => !has(table, () => true)),
    ...enumValues
      .filter(({ table, column, value }) => !has(table, (row) => row[column] === value))
      .map(({ table, column, value }) => `${table}.${column} = ${value}`),
    ...links
      .filter(({ table, columns }) => !has(table, (row) => columns.every((column) => row[column] !== null)))
      .map(({ table, columns }) => `${table}.${columns.join('+')}`),
  ]
}

/** The routes that a link leads to, of which nobody holds one. */
export function routesWithNoLink(routes, links) {
  const kindOf = (path) => path.split('/')[1]
  return routes.filter(
    (route) =>
      route.includes('[token]') && !Object.values(links).some((link) => kindOf(link) === kindOf(route)),
  )
}

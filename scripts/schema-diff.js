// Prints the SQL that takes the committed migrations to prisma/schema.prisma, and exits 2 if there is any.
// It uses Prisma's Wasm schema engine on a database in memory, so there is nothing to download or start.
import fs from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils'
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg'
import { PrismaPGlite } from 'pglite-prisma-adapter'

const OID = { char: 18, text: 25, nameArray: 1003, textArray: 1009 }

/** @returns {void} */
function loadEngine() {
  const glue = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg')
  const wasm = new WebAssembly.Module(fs.readFileSync(new URL('schema_engine_bg.wasm', glue)))
  const { exports } = new WebAssembly.Instance(wasm, { './schema_engine_bg.js': engine })
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } })
  engine.__wbg_set_wasm(exports)
  const start = /** @type {() => void} */ (exports.__wbindgen_start)
  start()
}

/**
 * The adapter rejects the catalog's "char" and name[] columns, so they pass through it as text.
 * The engine then wants the "char" ones marked as Character again.
 * @param {PGlite} pglite
 * @returns {ReturnType<typeof bindMigrationAwareSqlAdapterFactory>}
 */
function catalogAdapter(pglite) {
  /** @type {WeakMap<object, boolean[]>} */
  const charColumns = new WeakMap()
  const query = pglite.query.bind(pglite)
  pglite.query = async (sql, values, options) => {
    /** @type {import('@electric-sql/pglite').Results<never>} */
    const result = await query(sql, values, options)
    charColumns.set(
      result.rows,
      result.fields.map((field) => field.dataTypeID === OID.char),
    )
    for (const field of result.fields) {
      if (field.dataTypeID === OID.char) field.dataTypeID = OID.text
      if (field.dataTypeID === OID.nameArray) field.dataTypeID = OID.textArray
    }
    return result
  }

  const factory = new PrismaPGlite(pglite)
  const connect = factory.connect.bind(factory)
  factory.connect = async () => {
    const adapter = await connect()
    const queryRaw = adapter.queryRaw.bind(adapter)
    adapter.queryRaw = async (sql) => {
      const result = await queryRaw(sql)
      const isChar = charColumns.get(result.rows) ?? []
      result.columnTypes = result.columnTypes.map((type, index) =>
        isChar[index] ? ColumnTypeEnum.Character : type,
      )
      return result
    }
    return adapter
  }
  return bindMigrationAwareSqlAdapterFactory(factory)
}

const pglite = await PGlite.create()
for (const name of fs.readdirSync('prisma/migrations').sort()) {
  const file = `prisma/migrations/${name}/migration.sql`
  if (fs.existsSync(file)) await pglite.exec(fs.readFileSync(file, 'utf8'))
}

loadEngine()
const path = process.argv[2] ?? 'prisma/schema.prisma'
const content = fs.readFileSync(path, 'utf8')
const files = [{ path, content }]
const schemaEngine = await engine.SchemaEngine.new(
  { datamodels: [[path, content]] },
  () => {},
  catalogAdapter(pglite),
)
const diff = await schemaEngine.diff({
  from: { tag: 'schemaDatasource', files, configDir: '.' },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
})
console.log(diff.exitCode === 0 ? 'The migrations and the schema agree.' : diff.stdout)
await pglite.close()
process.exitCode = diff.exitCode

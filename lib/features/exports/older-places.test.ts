import { PGlite } from '@electric-sql/pglite'
import { expect, test } from 'vitest'
import { readMigrations } from '@/lib/base/db/migrate'
import { upToDate } from './archive-upgrade'

const ADDRESS = '12 Elm St'
const PLAYED = '2026-01-01T00:00:00'

/** The place as it was stored, when it was played, and what it comes to. */
const CASES = [
  ['', null, { atHome: true, place: '', directions: '' }],
  [ADDRESS, null, { atHome: true, place: ADDRESS, directions: '' }],
  ['12 Elm St, side door', null, { atHome: true, place: ADDRESS, directions: 'side door' }],
  ['12 Elm St (side door)', null, { atHome: true, place: ADDRESS, directions: 'side door' }],
  ['12 Elm St (B) or (C)', null, { atHome: true, place: ADDRESS, directions: '(B) or (C)' }],
  ['12 Elm St, side door', PLAYED, { atHome: true, place: '12 Elm St, side door', directions: '' }],
  ['12 Elm Station', null, { atHome: false, place: '12 Elm Station', directions: '' }],
  ['The hall', null, { atHome: false, place: 'The hall', directions: '' }],
]

test('an older archive’s places are told apart', () => {
  const { Night } = upToDate(
    {
      Player: [{ id: 'ann', address: ADDRESS }],
      Host: CASES.map((_, id) => ({ nightId: id, playerId: 'ann', lead: true })),
      Night: CASES.map(([place, scoringStartedAt], id) => ({ id, place, scoringStartedAt })),
    },
    1,
  )
  expect(Night).toMatchObject(CASES.map(([, , venue]) => venue))
})

test('so are an older database’s, and each night gets its own link', async () => {
  const migrations = readMigrations(process.cwd())
  const ours = migrations.findIndex(({ name }) => name.endsWith('group_text'))
  const database = await PGlite.create()
  for (const { sql } of migrations.slice(0, ours)) await database.exec(sql)
  await database.exec(`
    INSERT INTO "Group" (id, name, "timeZone", currency, rules, "prizePlan") VALUES ('g', 'Bunco', 'UTC', 'USD', '{}', '{}');
    INSERT INTO "Player" (id, "groupId", name, role, "linkToken", address) VALUES ('ann', 'g', 'Ann', 'member', 'x', '${ADDRESS}')`)
  for (const [id, [place, played]] of CASES.entries()) {
    await database.query(
      `INSERT INTO "Night" (id, "groupId", date, time, place, "scoringStartedAt", rules, "prizePlan") VALUES ($1, 'g', '2026-01-01', '19:00', $2, $3, '{}', '{}')`,
      [`${id}`, place, played],
    )
    await database.query(`INSERT INTO "Host" VALUES ('g', $1, 'ann', true)`, [`${id}`])
  }
  await database.exec(migrations[ours].sql)
  const { rows } = await database.query('SELECT * FROM "Night" ORDER BY id')
  await database.close()
  expect(rows).toMatchObject(CASES.map(([, , venue]) => venue))
  expect(new Set(rows.map(({ inviteToken }) => inviteToken)).size).toBe(CASES.length)
})

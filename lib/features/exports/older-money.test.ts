import { PGlite } from '@electric-sql/pglite'
import { expect, test } from 'vitest'
import { readMigrations } from '@/lib/base/db/migrate'
import { upToDate } from './archive-upgrade'

const PLAN = { buyIn: 500 }
const NIGHT = { time: '19:00', counts: false, rules: null, prizePlan: null }
const ASKING = {
  name: '',
  amount: 2000,
  date: '2026-01-01',
  finished: false,
  nightId: null,
  forPlayerId: null,
}
const PAID = { kind: 'buy-in', amount: 2000, note: '', recordedBy: 'Ann', nightId: null, collectionId: null }

/** Ann has paid everything. Bea has paid nothing, and Cat paid her dues and retired. */
const OLDER = {
  Group: [{ id: 'g', name: 'Bunco', timeZone: 'UTC', currency: 'USD', rules: {}, prizePlan: PLAN }],
  Player: ['ann', 'bea', 'cat'].map((id) => ({
    id,
    name: id,
    role: 'member',
    linkToken: id,
    retiredAt: id === 'cat' ? '2026-02-01T00:00:00' : null,
  })),
  Night: [
    { ...NIGHT, id: 'coming', date: '2026-09-10', kind: 'fundraiser' },
    { ...NIGHT, id: 'held', date: '2026-05-14', kind: 'fundraiser' },
    { ...NIGHT, id: 'paid', date: '2026-03-12', kind: 'game' },
    { ...NIGHT, id: 'party', date: '2026-07-09', kind: 'party' },
    { ...NIGHT, id: 'unpaid', date: '2026-04-09', kind: 'game' },
  ],
  Collection: [
    { ...ASKING, id: 'a', kind: 'dues' },
    { ...ASKING, id: 'b', kind: 'dues', finished: true },
    { ...ASKING, id: 'c', kind: 'gift', forPlayerId: 'bea' },
    { ...ASKING, id: 'd', kind: 'fundraiser', nightId: 'coming' },
    { ...ASKING, id: 'e', kind: 'fundraiser', nightId: 'held', finished: true },
  ],
  Ticket: ['coming', 'held'].flatMap((nightId) =>
    ['ann', 'bea'].map((playerId) => ({ nightId, playerId, party: playerId })),
  ),
  Payment: [
    { ...PAID, id: '1', kind: 'other', note: 'The party on Jul 9, 2026', collectionId: 'a' },
    { ...PAID, id: '2', kind: 'other', note: 'Dice' },
    { ...PAID, id: '3', playerId: 'ann', nightId: 'paid' },
    { ...PAID, id: '4', playerId: 'cat', collectionId: 'a' },
    ...[...'abcde'].map((collectionId) => ({ ...PAID, id: collectionId, playerId: 'ann', collectionId })),
  ],
}

function expectUpToDate({ Night, Collection, Ticket, Payment }) {
  expect(Night.map(({ prizePlan }) => prizePlan)).toEqual([null, null, PLAN, null, null])
  expect(Collection.map(({ payerIds }) => payerIds.join())).toEqual(['ann,bea,cat', 'ann', 'ann', '', ''])
  expect(Ticket.map(({ price }) => price)).toEqual([2000, 2000, 2000, 0])
  expect(Payment.slice(0, 3).map(({ nightId }) => nightId)).toEqual(['party', null, 'paid'])
}

test('an older archive’s money gets its prices, its payers and its party', () => {
  expectUpToDate(upToDate(OLDER, 1))
})

test('so does an older database’s', async () => {
  const migrations = readMigrations(process.cwd())
  const ours = migrations.findIndex(({ name }) => name.endsWith('debts_stay'))
  const database = await PGlite.create()
  for (const { sql } of migrations.slice(0, ours)) await database.exec(sql)
  for (const [table, rows] of Object.entries(OLDER))
    for (const given of rows) {
      const row = table === 'Group' ? given : { ...given, groupId: 'g' }
      const columns = Object.keys(row).map((column) => `"${column}"`)
      await database.query(
        `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM jsonb_populate_record(NULL::"${table}", $1)`,
        [row],
      )
    }
  await database.exec(migrations[ours].sql)
  const migrated = {}
  for (const table of Object.keys(OLDER)) {
    const order = table === 'Ticket' ? '"nightId", "playerId"' : 'id'
    migrated[table] = (await database.query(`SELECT * FROM "${table}" ORDER BY ${order}`)).rows
  }
  await database.close()
  expectUpToDate(migrated)
})

import { beforeEach, expect, test } from 'vitest'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { db } from './client'

let group, night, inNight

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight()
  inNight = { groupId: group.id, nightId: night.id }
  await night.enter(FOUR_CARDS, { traveler: 'Ann' })
  await night.standIn({ name: 'Gia' })
  await night.tap('Bea', { kind: 'mark', round: 1, mark: 'W' })
  await db().payment.create({
    data: { ...inNight, playerId: group.ids.Ann, kind: 'buy-in', amount: 500, recordedBy: 'Ann' },
  })
  await db().cashHandOver.create({
    data: {
      groupId: group.id,
      fromId: group.ids.Ann,
      amount: 500,
      recordedBy: 'Ann',
      recordedAt: new Date(0),
    },
  })
  await db().round.create({ data: { ...inNight, number: 1, tables: 1 } })
  await db().tableSeat.create({ data: { ...inNight, round: 1, table: 1, seat: 1, playerId: group.ids.Ann } })
  await db().playEvent.create({
    data: { ...inNight, id: 'one', round: 1, table: 1, event: {}, actor: 'Ann' },
  })
})

const copyOf = (table, changes) =>
  `INSERT INTO "${table}" SELECT (jsonb_populate_record(t, ${changes})).* FROM "${table}" t LIMIT 1`
const ZOE = `(SELECT id FROM "Player" WHERE name = 'Zoe')`

const VIOLATIONS = [
  ['Account_email_lower_case', `UPDATE "Account" SET email = 'Olive@example.com'`],
  ['Link_in_a_group', `UPDATE "Link" SET "groupId" = NULL`],
  ['Player_name_length', `UPDATE "Player" SET name = ''`],
  ['Player_email_lower_case', `UPDATE "Player" SET email = 'A@example.com'`],
  ['Player_guest_has_night', `UPDATE "Player" SET "guestNightId" = NULL`],

  ['Player_months', `UPDATE "Player" SET "blockedMonths" = '{13}'`],
  ['Player_months', `UPDATE "Player" SET "blockedMonths" = '{5}', "wishedMonths" = '{5}'`],
  ['Seat_fills_request_by_playing', `UPDATE "Seat" SET playing = false, "requestId" = 'x'`],
  ['Swap_two_nights', `INSERT INTO "Swap" SELECT 'x', "groupId", id, id FROM "Night"`],
  ['Player_one_has_kit', `UPDATE "Player" SET "hasKit" = true`],
  ['Player_one_treasurer', `UPDATE "Player" SET "isTreasurer" = true`],
  ['Link_phone_is_someone', `UPDATE "Link" SET kind = 'phone', "playerId" = NULL`],
  [
    'PaymentClaim_is_for_one_debt',
    `INSERT INTO "PaymentClaim" (id, "groupId", kind, "playerId", amount, "collectorId") SELECT 'x', "groupId", 'prize', "playerId", -1, ${ZOE} FROM "Host"`,
  ],
  ['Season_dates_in_order', `UPDATE "Season" SET "endsOn" = '2000-01-01'`],
  ['Season_ranking', `UPDATE "Season" SET "rankBy" = 'luck'`],
  ['Season_no_overlap', copyOf('Season', `jsonb_build_object('id', 'x', 'startsOn', t."endsOn")`)],
  ['Night_time', `UPDATE "Night" SET time = '24:00'`],
  ['Night_rounds', `UPDATE "Night" SET "roundsPlayed" = 61`],
  ['Night_tables', `UPDATE "Night" SET "tableLimit" = 0`],
  ['Night_ghost_wins', `UPDATE "Night" SET "ghostWins" = '{61}'`],
  ['Night_ghost_wins', `UPDATE "Night" SET "ghostWins" = NULL`],
  ['Seat_rulings', `UPDATE "Seat" SET rulings = NULL`],
  ['Decision_fits_its_kind', `UPDATE "Decision" SET kind = 'announced', "prizeId" = 'most-wins'`],
  ['Payment_only_other_is_dated', copyOf('Payment', `'{"id": "x", "paidOn": "2026-01-01"}'`)],
  ['Night_copies_together', `UPDATE "Night" SET "prizePlan" = NULL`],
  ['Night_scored_has_own_rules', `UPDATE "Night" SET rules = NULL, "prizePlan" = NULL`],
  ['Night_closed_was_scored', `UPDATE "Night" SET status = 'closed', "scoringStartedAt" = NULL`],
  ['Host_one_hostess', copyOf('Host', `jsonb_build_object('playerId', ${ZOE})`)],
  ['Seat_pkey', copyOf('Seat', `'{}'`)],
  ['Seat_stands_in_for_another', `UPDATE "Seat" SET "forPlayerId" = "playerId"`],
  ['Seat_buy_in', `UPDATE "Seat" SET "buyIn" = -1`],
  ['Scorecard_pkey', copyOf('Scorecard', `'{}'`)],
  ['Scorecard_no_negative_count', `UPDATE "Scorecard" SET buncos = -1`],
  ['Scorecard_marks', `UPDATE "Scorecard" SET marks = 'WX' WHERE source = 'marks'`],
  ['Scorecard_marks_or_totals', `UPDATE "Scorecard" SET marks = 'W'`],
  ['Scorecard_totals_have_wins', `UPDATE "Scorecard" SET wins = NULL, losses = 3`],
  ['Scorecard_groupId_nightId_playerId_fkey', `DELETE FROM "Seat"`],
  ['Seat_groupId_playerId_fkey', `DELETE FROM "Player" WHERE name = 'Dot'`],
  ['Decision_fits_its_kind', `UPDATE "Decision" SET kind = 'roll-off', "prizeId" = 'most-wins'`],
  ['Payment_amount', copyOf('Payment', `'{"id": "x", "amount": 0}'`)],
  ['Payment_has_its_occasion', copyOf('Payment', `'{"id": "x", "nightId": null}'`)],
  ['Payment_writes_off_a_debt', copyOf('Payment', `'{"id": "x", "kind": "other", "isWriteOff": true}'`)],
  [
    'Ticket_price',
    `INSERT INTO "Ticket" ("groupId", "nightId", "playerId", party, price) SELECT "groupId", "nightId", "playerId", 'x', -1 FROM "Seat"`,
  ],
  ['Payment_kind', copyOf('Payment', `'{"id": "x", "kind": "bribe"}'`)],
  ['Night_party_has_no_game', `UPDATE "Night" SET kind = 'party', counts = false`],
  ['Player_birthday', `UPDATE "Player" SET birthday = '1960-04-12'`],
  ['Seat_plus_ones', `UPDATE "Seat" SET "plusOnes" = -1`],
  [
    'Collection_fits_its_kind',
    `INSERT INTO "Collection" (id, "groupId", kind, name, amount, date) SELECT 'x', id, 'fundraiser', '', 0, now() FROM "Group"`,
  ],
  [
    'Absence_dates_in_order',
    `INSERT INTO "Absence" SELECT 'x', "groupId", id, '2030-02-01', '2030-01-31' FROM "Player"`,
  ],
  ['Round_size', `UPDATE "Round" SET tables = 0`],
  ['TableSeat_place', `UPDATE "TableSeat" SET seat = 5`],
  ['PlayEvent_place', copyOf('PlayEvent', `'{"id": "x", "round": 0}'`)],
  ['Payment is append-only', `UPDATE "Payment" SET amount = 1`],
  ['CashHandOver is append-only', `UPDATE "CashHandOver" SET amount = 1`],
  ['CashHandOver is append-only', `DELETE FROM "CashHandOver"`],
  ['CashHandOver_moves_cash', copyOf('CashHandOver', `'{"id": "x", "amount": 0}'`)],
  ['CashHandOver_moves_cash', copyOf('CashHandOver', `'{"id": "x", "fromId": null}'`)],
  ['PlayEvent is append-only', `DELETE FROM "PlayEvent"`],
  ['HistoryEntry is append-only', `DELETE FROM "HistoryEntry"`],
  ['HistoryEntry is append-only', `UPDATE "HistoryEntry" SET "after" = 'something else'`],
  ['HistoryEntry is append-only', `UPDATE "HistoryEntry" SET "after" = 'erased', actor = 'Nobody'`],
  [
    'Account_one_operator',
    `INSERT INTO "Account" (id, name, email, "passwordHash", "isOperator") VALUES ('a', '', 'a', '', true), ('b', '', 'b', '', true)`,
  ],
]

// A refused statement changes nothing, so one group serves them all.
test('every constraint that Prisma cannot describe holds', async () => {
  for (const [constraint, sql] of VIOLATIONS)
    await expect.soft(db().$executeRawUnsafe(sql), sql).rejects.toThrow(constraint)
})

test('a row cannot point into another group, and the failed commit is reported', async () => {
  const other = await makeGroup()
  const data = { ...inNight, playerId: other.ids.Ann, playing: true, role: 'member' }
  await expect(db().$transaction((tx) => tx.attendee.create({ data }))).rejects.toThrow(
    /ForeignKeyConstraintViolation|Seat_groupId_playerId_fkey/,
  )
  expect(await db().attendee.count({ where: { playerId: other.ids.Ann } })).toBe(0)
})

test('a whole group can be deleted, and no other is touched', async () => {
  const other = await makeGroup()
  await db().group.delete({ where: { id: group.id } })
  expect(await db().player.groupBy({ by: ['groupId'] })).toEqual([{ groupId: other.id }])
  expect(await db().scorecard.count()).toBe(0)
})

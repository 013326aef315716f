import type { Transaction } from '@/lib/base/db/client'

/** Where a table names a player. `key` tells one such row from her others. */
type Mention = {
  table: string
  /** By name, with their types. */
  columns: Record<string, 'text' | 'text[]' | 'jsonb'>
  key: string[]
  /** It comes of her being at a night, so one that is added after a merge goes back with her seat. */
  followsSeat?: boolean
  /** Its one column is a list that may have both of them. */
  mayListBoth?: boolean
}

/** Her seat comes first, and takes her cards with it. A test holds this list against the database's keys. */
export const MENTIONS = {
  seats: { table: 'Seat', columns: { playerId: 'text' }, key: ['nightId'] },
  answers: { table: 'Answer', columns: { playerId: 'text' }, key: ['nightId'], followsSeat: true },
  answeredFor: { table: 'Answer', columns: { forPlayerId: 'text' }, key: ['nightId'], followsSeat: true },
  standIns: { table: 'Seat', columns: { forPlayerId: 'text' }, key: ['nightId'], followsSeat: true },
  debts: { table: 'Seat', columns: { owedById: 'text' }, key: ['nightId'], followsSeat: true },
  requests: { table: 'SubRequest', columns: { forPlayerId: 'text' }, key: ['id'], followsSeat: true },
  chairs: { table: 'TableSeat', columns: { playerId: 'text' }, key: ['nightId', 'round'], followsSeat: true },
  sittingOut: {
    table: 'Round',
    columns: { sittingOut: 'text[]' },
    key: ['nightId', 'number'],
    followsSeat: true,
  },
  travelers: { table: 'PlayEvent', columns: { event: 'jsonb' }, key: ['nightId', 'id'], followsSeat: true },
  decisions: {
    table: 'Decision',
    columns: { winnerId: 'text', between: 'text[]' },
    key: ['nightId', 'prizeId'],
    followsSeat: true,
  },
  payments: { table: 'Payment', columns: { playerId: 'text' }, key: ['id'], followsSeat: true },
  cashHeld: { table: 'Payment', columns: { holderId: 'text' }, key: ['id'] },
  handedOver: { table: 'CashHandOver', columns: { fromId: 'text' }, key: ['id'] },
  wasHanded: { table: 'CashHandOver', columns: { toId: 'text' }, key: ['id'] },
  claims: { table: 'PaymentClaim', columns: { playerId: 'text' }, key: ['id'], followsSeat: true },
  collecting: { table: 'PaymentClaim', columns: { collectorId: 'text' }, key: ['id'] },
  hosting: { table: 'Host', columns: { playerId: 'text' }, key: ['nightId'] },
  givenUp: { table: 'Night', columns: { givenUpById: 'text' }, key: ['id'] },
  absences: { table: 'Absence', columns: { playerId: 'text' }, key: ['id'] },
  usualSubs: { table: 'Absence', columns: { subId: 'text' }, key: ['id'] },
  scorekeeping: { table: 'Night', columns: { scorekeeperId: 'text' }, key: ['id'] },
  asks: { table: 'SubAsk', columns: { playerId: 'text' }, key: ['requestId'] },
  dishes: { table: 'Dish', columns: { broughtById: 'text' }, key: ['id'] },
  gathering: { table: 'Collection', columns: { collectorId: 'text' }, key: ['id'] },
  gifts: { table: 'Collection', columns: { forPlayerId: 'text' }, key: ['id'] },
  payers: { table: 'Collection', columns: { payerIds: 'text[]' }, key: ['id'], mayListBoth: true },
  members: { table: 'Night', columns: { memberIds: 'text[]' }, key: ['id'], mayListBoth: true },
  tickets: { table: 'Ticket', columns: { playerId: 'text' }, key: ['nightId'] },
  draws: { table: 'Draw', columns: { winnerId: 'text' }, key: ['id'], followsSeat: true },
  organizing: { table: 'Organizer', columns: { playerId: 'text' }, key: ['accountId'] },
  told: { table: 'Told', columns: { playerId: 'text' }, key: ['nightId'] },
  toldOf: { table: 'Told', columns: { facts: 'jsonb' }, key: ['nightId', 'playerId'] },
  maybeToldOf: { table: 'Told', columns: { maybe: 'jsonb' }, key: ['nightId', 'playerId'] },
  beingToldOf: { table: 'Mail', columns: { tells: 'jsonb' }, key: ['id'] },
  answersByLink: { table: 'LinkWrite', columns: { field: 'text' }, key: ['rowId', 'field', 'depth'] },
  phones: { table: 'Link', columns: { playerId: 'text' }, key: ['id'] },
  subscriptions: { table: 'PushSubscription', columns: { playerId: 'text' }, key: ['endpoint'] },
  history: { table: 'HistoryEntry', columns: { aboutId: 'text' }, key: ['id'] },
  oldDetails: { table: 'HistoryEntry', columns: { beforeOf: 'text' }, key: ['id'] },
  newDetails: { table: 'HistoryEntry', columns: { afterOf: 'text' }, key: ['id'] },
  merges: { table: 'Merge', columns: { keptId: 'text' }, key: ['id'] },
} satisfies Record<string, Mention>

/** For each kind of mention, the keys of the rows that were moved, and of those that were the kept one's already. */
export type Moves = Record<string, { moved: string[]; stayed: string[] }>

export type Pair = { groupId: string; keptId: string; goneId: string }

const ALL: [string, Mention][] = Object.entries(MENTIONS)

function keyOf({ key }: Mention): string {
  return `concat_ws(' ', ${key.map((column) => `"${column}"`).join()})`
}

/** SQL for the group in $1's rows that name the player in $2. */
function naming({ columns }: Mention): string {
  const tests = Object.keys(columns).map((column) => `strpos("${column}"::text, $2) > 0`)
  return `"groupId" = $1 AND (${tests.join(' OR ')})`
}

/** SQL that gives those rows to the player in $3. */
function handingOver(mention: Mention): string {
  const changes = Object.entries(mention.columns).map(
    ([column, type]) => `"${column}" = replace("${column}"::text, $2, $3)::${type}`,
  )
  return `UPDATE "${mention.table}" SET ${changes.join()} WHERE ${naming(mention)}`
}

/** SQL that adds the player in $3 to those lists that name the one in $2 and not her, where their keys are in $4. */
function listingAgain(mention: Mention): string {
  const [list] = Object.keys(mention.columns)
  return `UPDATE "${mention.table}" SET "${list}" = array_append("${list}", $3::text)
    WHERE ${naming(mention)} AND $3::text <> ALL("${list}") AND ${keyOf(mention)} = ANY($4::text[])`
}

export async function moveMentions(tx: Transaction, { groupId, keptId, goneId }: Pair): Promise<Moves> {
  const keys = async (sql: string, ...values: string[]): Promise<string[]> =>
    (await tx.$queryRawUnsafe<{ key: string }[]>(sql, groupId, ...values)).map(({ key }) => key)
  const moves: Moves = {}
  for (const [kind, mention] of ALL) {
    const hers = `SELECT ${keyOf(mention)} AS key FROM "${mention.table}" WHERE ${naming(mention)}`
    moves[kind] = {
      stayed: mention.followsSeat || mention.mayListBoth ? await keys(hers, keptId) : [],
      moved: await keys(`${handingOver(mention)} RETURNING ${keyOf(mention)} AS key`, goneId, keptId),
    }
  }
  return moves
}

export async function moveMentionsBack(
  tx: Transaction,
  { groupId, keptId, goneId }: Pair,
  moves: Moves,
): Promise<void> {
  for (const [kind, mention] of ALL) {
    const { moved = [], stayed = [] } = moves[kind] ?? {}
    const sql = `${handingOver(mention)} AND (${keyOf(mention)} = ANY($4::text[])`
    if (!mention.followsSeat) await tx.$executeRawUnsafe(`${sql})`, groupId, keptId, goneId, moved)
    else
      await tx.$executeRawUnsafe(
        `${sql} OR "nightId" = ANY($5::text[]) AND ${keyOf(mention)} <> ALL($6::text[]))`,
        ...[groupId, keptId, goneId, moved, moves.seats?.moved ?? [], stayed],
      )
    if (mention.mayListBoth)
      await tx.$executeRawUnsafe(listingAgain(mention), groupId, goneId, keptId, stayed)
  }
}

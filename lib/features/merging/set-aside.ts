import type { Transaction } from '@/lib/base/db/client'
import type { Pair } from './mentions'

// Where both players have a row and only one can stay, the spare one is dropped, or set aside for an undo.

export type StoredRow = Record<string, unknown>

/** Deletes the group's rows that have these values, and answers with them as they were. */
export async function setAside(
  tx: Transaction,
  table: 'Player' | 'Seat' | 'Host' | 'Answer',
  groupId: string,
  values: object[],
): Promise<StoredRow[]> {
  const rows = await tx.$queryRawUnsafe<{ json: string }[]>(
    `DELETE FROM "${table}" t WHERE "groupId" = $1
     AND to_jsonb(t) @> ANY(ARRAY(SELECT jsonb_array_elements($2::text::jsonb))) RETURNING to_jsonb(t)::text AS json`,
    groupId,
    JSON.stringify(values),
  )
  return rows.map(({ json }) => JSON.parse(json))
}

/** Deletes the leaving player's copy of what the kept player has too, and any notice that is still to be sent. */
export async function dropRepeats(tx: Transaction, { groupId, keptId, goneId }: Pair): Promise<void> {
  const hers = { groupId, playerId: goneId }
  const endpoints = await tx.pushSubscription.findMany({ where: { groupId, playerId: keptId } })
  await tx.pushSubscription.deleteMany({
    where: { ...hers, endpoint: { in: endpoints.map(({ endpoint }) => endpoint) } },
  })
  await tx.subAsk.deleteMany({ where: { ...hers, request: { asks: { some: { playerId: keptId } } } } })
  await tx.ticket.deleteMany({ where: { ...hers, night: { tickets: { some: { playerId: keptId } } } } })
  await tx.notice.deleteMany({ where: { ...hers, doneAt: null } })
  await tx.told.deleteMany({ where: { ...hers, night: { told: { some: { playerId: keptId } } } } })
  // Listed twice under one id, the two could not be told apart if the merge were undone.
  await tx.$executeRaw`UPDATE "Told" SET facts = jsonb_set(facts, '{members}', (facts->'members') - ${goneId}::text)
    WHERE "groupId" = ${groupId} AND facts->'members' @> to_jsonb(${keptId}::text)`
}

/** Where both have answered, undoing what one phone did could undo the other's answer too, so neither can be undone any more. */
export async function settleAnswersOfBoth(tx: Transaction, { groupId, keptId, goneId }: Pair): Promise<void> {
  const writes = await tx.linkWrite.findMany({ where: { groupId, thing: 'seat' } })
  const answers = await tx.answer.findMany({ where: { groupId, playerId: { in: [keptId, goneId] } } })
  const nightsOf = (id: string): string[] => [
    ...writes.flatMap(({ field, rowId }) => (field.startsWith(id) ? rowId : [])),
    ...answers.flatMap(({ playerId, nightId }) => (playerId === id ? nightId : [])),
  ]
  const gonesNights = new Set(nightsOf(goneId))
  const ofBoth = nightsOf(keptId).filter((nightId) => gonesNights.has(nightId))
  await tx.linkWrite.deleteMany({
    where: {
      groupId,
      thing: 'seat',
      rowId: { in: ofBoth },
      OR: [keptId, goneId].map((id) => ({ field: { startsWith: id } })),
    },
  })
}

/** At a night for which both have answered, the answers go with the seat that is kept, or else are the kept one's. */
export async function setAsideAnswers(
  tx: Transaction,
  { groupId, keptId, goneId }: Pair,
  spareSeats: object[],
): Promise<StoredRow[]> {
  const withSeats = await setAside(tx, 'Answer', groupId, spareSeats)
  const answers = await tx.answer.findMany({
    where: { groupId, playerId: keptId, night: { answers: { some: { playerId: goneId } } } },
  })
  const hasSeat = new Set(
    (await tx.attendee.findMany({ where: { groupId, playerId: goneId } })).map(({ nightId }) => nightId),
  )
  const spare = answers.map(({ nightId }) => ({ nightId, playerId: hasSeat.has(nightId) ? keptId : goneId }))
  return [...withSeats, ...(await setAside(tx, 'Answer', groupId, spare))]
}

// Nobody is sent news of what she has just done herself.
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import type { NightProof, Proof } from '@/lib/core/access/access'
import { changedFrom } from '@/lib/core/links/link-writes'
import type { GroupRecord } from '@/lib/core/records/group'
import { isStillToPlay, type NightRecord } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { changedFacts, type Facts, factsFor, storedFacts, withOwnChange } from './facts'
import { toldKey, writeTold } from './told'

type Watched = { access: NightProof; playerId: string; before: Facts }

const WATCHED = new WeakMap<Transaction, Map<string, Watched>>()

/** Called with each night as it is locked. */
export function watchOwnChange(tx: Transaction, access: NightProof, night: NightRecord): void {
  const { playerId, group } = access
  const nights = WATCHED.get(tx) ?? new Map<string, Watched>()
  if (!playerId || nights.has(night.id) || !isStillToPlay({ ...night, status: 'planned' }, group.today))
    return
  WATCHED.set(tx, nights.set(night.id, { access, playerId, before: factsFor(night, playerId) }))
}

/** Called as the transaction ends. */
export async function keepOwnChanges(tx: Transaction): Promise<void> {
  for (const [nightId, { access, playerId, before }] of WATCHED.get(tx) ?? []) {
    const [night] = await readNights(tx, access.group, { ids: [nightId] }, { withPlay: false })
    if (!night || night.scoringStarted) continue
    const [key, after] = [toldKey(night, playerId), factsFor(night, playerId)]
    const row = await tx.told.findUnique({ where: { groupId_nightId_playerId: key } })
    const told = { ...before, ...(row && storedFacts.parse(row.facts)) }
    await writeTold(tx, key, { facts: withOwnChange(told, before, after) })
  }
  WATCHED.delete(tx)
}

/** An answer that names the date shows that she knows it. */
export async function noteKnowsDate(
  tx: Transaction,
  { groupId, nightId, playerId }: NightProof,
  date: string,
): Promise<void> {
  await tx.$executeRaw`UPDATE "Told" SET facts = facts || jsonb_build_object('date', ${date}::text)
    WHERE "groupId" = ${groupId} AND "nightId" = ${nightId} AND "playerId" = ${playerId}`
}

/** A sub who takes a seat has just read the night as it is, so all that is left to tell her is that she has it. */
export async function noteTakingSeat(
  tx: Transaction,
  { groupId, nightId }: NightProof,
  playerId: string,
): Promise<void> {
  await tx.told.updateMany({
    where: { groupId, nightId, playerId },
    data: { facts: { part: 'asked' }, maybe: {} },
  })
}

/** The text that a member sends to these subs gives the night as it is now. */
export async function noteAskedByHand(tx: Transaction, night: NightRecord, subIds: string[]): Promise<void> {
  for (const playerId of subIds) {
    const facts = factsFor(night, playerId)
    if (facts.part === 'none')
      await writeTold(tx, toldKey(night, playerId), { facts: { ...facts, part: 'asked' }, at: now() })
  }
}

/** Whoever changes the roster knows who the members now are. */
export async function noteKnowsMembers(tx: Transaction, { groupId, playerId }: Proof): Promise<void> {
  await tx.$executeRaw`UPDATE "Told" SET facts = facts - 'members' WHERE "groupId" = ${groupId} AND "playerId" = ${playerId}`
}

/**
 * `undo` takes back what someone else did in her name, which she was taken to know. She may know either state of
 * each fact that it changes, so both are kept, and she is told whichever turns out to be true.
 */
export async function keepingBothAsKnown(
  tx: Transaction,
  group: GroupRecord,
  playerId: string,
  undo: () => Promise<void>,
): Promise<void> {
  const hers = { groupId: group.id, playerId }
  const rows = await tx.told.findMany({ where: hers })
  const read = (): Promise<NightRecord[]> =>
    readNights(tx, group, { ids: rows.map(({ nightId }) => nightId) }, { withPlay: false })
  const nights = await read()
  await undo()
  for (const night of await read()) {
    const was = nights.find(({ id }) => id === night.id)
    const row = rows.find(({ nightId }) => nightId === night.id)
    if (!was || !row) continue
    const before = factsFor(was, playerId)
    const told = { ...before, ...storedFacts.parse(row.facts) }
    const undone = changedFacts(before, factsFor(night, playerId))
    if (Object.keys(undone).length === 0) continue
    const maybe = { ...changedFrom(told, undone), ...storedFacts.parse(row.maybe) }
    await tx.told.updateMany({
      where: { ...hers, nightId: night.id },
      data: { facts: { ...told, ...undone }, maybe },
    })
  }
}

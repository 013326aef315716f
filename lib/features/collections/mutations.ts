import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatMoney } from '@/lib/base/text/money'
import { listed } from '@/lib/base/text/words'
import { outstanding } from '@/lib/bunco/kitty'
import type { SetAside } from '@/lib/bunco/prizes'
import { sumOf } from '@/lib/bunco/sum'
import { type Access, NO_ACCESS } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import type { GroupRecord } from '@/lib/core/records/group'
import { readSeasons, requireSeason } from '@/lib/core/records/season'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { describePrizePlan } from '@/lib/features/house-rules/words'
import { type Book, type NamedLine, settlingAll } from '@/lib/features/kitty/books'
import { hasPayers, isStillToCome, keepsFund, requireFund } from '@/lib/features/kitty/funds'
import { settleBook } from '@/lib/features/kitty/mutations'
import { ticketThosePlaying } from '@/lib/features/kitty/tickets'
import type { NewCollection } from './schema'

/** A night that has its own prizes follows too, until its first score. */
async function writeSetAside(
  tx: Transaction,
  access: Access,
  { id, prizePlan, currency }: GroupRecord,
  setAside: SetAside[],
): Promise<void> {
  if (sumOf(setAside, ({ percent }) => percent) > 100)
    throw new Refusal('That would set aside more than the whole pot.', 'percent')
  const after = { ...prizePlan, setAside }
  await tx.group.update({ where: { id }, data: { prizePlan: after } })
  await tx.$executeRaw`
    UPDATE "Night" SET "prizePlan" = jsonb_set("prizePlan", '{setAside}', ${JSON.stringify(setAside)}::text::jsonb)
    WHERE "groupId" = ${id} AND "prizePlan" IS NOT NULL AND "scoringStartedAt" IS NULL AND kind IN ('game', 'club')`
  await recordHistory(
    tx,
    access,
    ...changesBetween(describePrizePlan(prizePlan, currency), describePrizePlan(after, currency)),
  )
}

async function checkHonoured(
  tx: Transaction,
  access: Access,
  forPlayerId: string,
  collectorId: string,
): Promise<void> {
  await playerOnRoster(tx, access.groupId, forPlayerId, 'forPlayerId')
  if (forPlayerId === access.playerId)
    throw new Refusal('It would be hidden from you. Ask another organizer.', 'forPlayerId')
  if (forPlayerId === collectorId)
    throw new Refusal('It is hidden from her, so choose someone else.', 'collectorId')
}

/** Answers with its id. A gift is kept out of history, which the one it is for may read. */
export function createCollection(access: Access<'manage-group'>, input: NewCollection): Promise<string> {
  return changeGroup(access, async (tx, group) => {
    const [{ id: groupId, prizePlan }, { kind, name, collectorId }] = [group, input]
    if ((await tx.collection.count({ where: { groupId } })) >= LIMITS.collections)
      throw new Refusal(`A group can have at most ${LIMITS.collections} collections.`)
    await playerOnRoster(tx, groupId, collectorId, 'collectorId')
    const forPlayerId = input.kind === 'gift' ? input.forPlayerId : null
    if (forPlayerId) await checkHonoured(tx, access, forPlayerId, collectorId)
    const date =
      input.kind === 'dues' ? requireSeason(await readSeasons(tx, groupId), input.seasonId).from : group.today
    const amount = input.kind === 'share' ? 0 : input.amount
    const members = await tx.player.findMany({ where: { groupId, role: 'member', retiredAt: null } })
    const payerIds = kind === 'share' ? [] : members.flatMap(({ id }) => (id === forPlayerId ? [] : id))
    const { id } = await tx.collection.create({
      data: { groupId, kind, name, amount, payerIds, collectorId, forPlayerId, date: toDateColumn(date) },
    })
    if (input.kind === 'share')
      await writeSetAside(tx, access, group, [
        ...prizePlan.setAside,
        { collectionId: id, name, percent: input.percent },
      ])
    if (input.kind === 'dues')
      await recordHistory(tx, access, { subject: name, after: `${formatMoney(amount, group.currency)} each` })
    return id
  })
}

/** For someone who has joined since it was started. */
export function addPayer(access: Access<'see-group'>, id: string, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const { collection } = await requireFund(tx, access, id)
    if (!keepsFund(access, collection) || !hasPayers(collection)) throw new Refusal(NO_ACCESS)
    const { name } = await playerOnRoster(tx, groupId, playerId, 'playerId')
    if (playerId === collection.forPlayerId) throw new Refusal(`It is for ${name}.`, 'playerId')
    if (collection.payerIds.includes(playerId)) return
    await tx.collection.update({ where: { id }, data: { payerIds: { push: playerId } } })
  })
}

/** Writes off what is still owed to it, or with `undo` asks for it again. Answers with that in words. */
async function writeOffTheRest(
  tx: Transaction,
  access: Access,
  book: Book,
  undo: boolean,
): Promise<string[]> {
  const amountOf = (line: NamedLine): number => (undo ? line.writtenOff : outstanding(line))
  // A guest who never came is asked for no more either.
  const lines = book.lines.filter((line) => amountOf(line) > 0).map((line) => ({ ...line, isEarly: false }))
  if (lines.length === 0) return []
  const unpaid = { ...book, lines }
  await settleBook(tx, access, unpaid, { ...settlingAll(unpaid, 'buy-ins'), writeOff: true, undo })
  const [amount, names] = [
    formatMoney(sumOf(lines, amountOf), book.currency),
    listed(lines.map(({ name }) => name)),
  ]
  return [
    undo
      ? `The ${amount} that was written off is owed again, by ${names}.`
      : `The ${amount} that ${names} still ${lines.length === 1 ? 'owes' : 'owe'} is written off.`,
  ]
}

/** Finishing writes off what is still owed, and no more is set aside. One with no money in it goes altogether. */
export function setFinished(
  access: Access<'see-group'>,
  id: string,
  finished: boolean,
): Promise<'kept' | 'removed'> {
  return changeGroup(access, async (tx, group) => {
    const { collection, book, others } = await requireFund(tx, access, id)
    if (!keepsFund(access, collection)) throw new Refusal(NO_ACCESS)
    if (finished && isStillToCome(collection, group.today))
      throw new Refusal('Finish it after the night, when nobody else can sign up.')
    if (collection.kind === 'share') {
      if (!finished) throw new Refusal('To set money aside again, start a new collection.')
      await writeSetAside(
        tx,
        access,
        group,
        group.prizePlan.setAside.filter(({ collectionId }) => collectionId !== id),
      )
    }
    const claims = await tx.paymentClaim.count({ where: { collectionId: id } })
    const isUnused = hasPayers(collection) && book.entries.length + others.length + claims === 0
    if (finished && isUnused) {
      access.ask?.({
        title: `Remove ${collection.name}?`,
        consequences: ['Nobody has paid into it, so it goes altogether, and nobody owes anything for it.'],
        yes: 'Yes, remove it',
      })
      await tx.collection.delete({ where: { id } })
      return 'removed'
    }
    await ticketThosePlaying(tx, collection)
    await tx.collection.update({ where: { id }, data: { finished } })
    const consequences = await writeOffTheRest(tx, access, book, !finished)
    if (finished)
      access.ask?.({
        title: `Finish ${collection.name}?`,
        consequences: [...consequences, 'Nobody will be asked for any more.'],
        yes: 'Yes, finish it',
      })
    else if (consequences.length > 0)
      access.ask?.({
        title: `Start asking for ${collection.name} again?`,
        consequences,
        yes: 'Yes, ask again',
      })
    return 'kept'
  })
}

import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { LIMITS } from '@/lib/base/settings/limits'
import { formatMoney } from '@/lib/base/text/money'
import { namesOf } from '@/lib/base/text/words'
import { outstanding } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import { type Access, noAccess } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import type { GroupRecord } from '@/lib/core/records/group'
import { readSeasons, requireSeason } from '@/lib/core/records/season'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { ticketThosePlaying } from '@/lib/features/fundraiser/tickets'
import { type Book, debtsIn, type NamedLine, settlingAll } from '@/lib/features/kitty/books'
import { latestEntryOf } from '@/lib/features/kitty/entries'
import { hasPayers, isStillToCome, requireOwnFund } from '@/lib/features/kitty/funds'
import { settleBook } from '@/lib/features/kitty/mutations'
import { collectionFormValues } from './form-values'
import { type CollectionDetails, type NewCollection, sizeOf } from './schema'
import { writeShare } from './shares'

const HIDDEN_FROM_HER = 'It is hidden from her, so choose someone else.'

async function checkRecipient(
  tx: Transaction,
  access: Access,
  forPlayerId: string,
  collectorId: string | null,
): Promise<void> {
  await playerOnRoster(tx, access.groupId, forPlayerId, 'forPlayerId')
  if (forPlayerId === access.playerId)
    throw new Refusal('not-hers', 'It would be hidden from you. Ask another organizer.', 'forPlayerId')
  if (forPlayerId === collectorId) throw new Refusal('not-hers', HIDDEN_FROM_HER, 'collectorId')
}

/** Answers with its id. A gift is kept out of history, which the one it is for may read. The caller holds the group's lock. */
export async function insertCollection(
  tx: Transaction,
  access: Access<'keep-kitty'>,
  group: GroupRecord,
  input: NewCollection,
): Promise<string> {
  const { groupId } = access
  const { kind, name, collectorId } = input
  if ((await tx.collection.count({ where: { groupId } })) >= LIMITS.collections)
    throw new Refusal('over-limit', `A group can have at most ${LIMITS.collections} collections.`)
  if (collectorId) await playerOnRoster(tx, groupId, collectorId, 'collectorId')
  const forPlayerId = input.kind === 'gift' ? input.forPlayerId : null
  if (forPlayerId) await checkRecipient(tx, access, forPlayerId, collectorId)
  const date =
    input.kind === 'dues' ? requireSeason(await readSeasons(tx, groupId), input.seasonId).from : group.today
  const amount = input.kind === 'share' ? 0 : input.amount
  const members = await tx.player.findMany({ where: { groupId, role: 'member', retiredAt: null } })
  const payerIds = kind === 'share' ? [] : members.flatMap(({ id }) => (id === forPlayerId ? [] : id))
  const { id } = await tx.collection.create({
    data: { groupId, kind, name, amount, payerIds, collectorId, forPlayerId, date: toDateColumn(date) },
  })
  if (input.kind === 'share') await writeShare(tx, access, group, { id, name }, sizeOf(input))
  if (input.kind === 'dues')
    await recordHistory(tx, access, { subject: name, after: `${formatMoney(amount, group.currency)} each` })
  return id
}

export function createCollection(access: Access<'keep-kitty'>, input: NewCollection): Promise<string> {
  return changeGroup(access, (tx, group) => insertCollection(tx, access, group, input))
}

/** Nights that have been played keep the share that they had. A fundraiser is changed on its own page. */
export function updateCollection(
  access: Access<'see-group'>,
  { collectionId: id, name, collectorId, ...typed }: CollectionDetails,
): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    const { collection } = await requireOwnFund(tx, access, id)
    const { kind, finished, forPlayerId, isGiven } = collection
    if (kind === 'fundraiser') throw noAccess()
    mergeWithStored(collectionFormValues(collection, group))
    if (collectorId) await playerOnRoster(tx, group.id, collectorId, 'collectorId')
    else if (kind !== 'share') throw new Refusal('bad-entry', 'Choose who holds the money.', 'collectorId')
    if (forPlayerId && forPlayerId === collectorId && !isGiven)
      throw new Refusal('not-hers', HIDDEN_FROM_HER, 'collectorId')
    await tx.collection.update({ where: { id }, data: { name, collectorId } })
    if (kind === 'share' && !finished) {
      // What comes off the prizes is not for whoever only holds the money to change.
      const size = access.keepsKitty
        ? typed
        : group.prizePlan.setAside.find((share) => share.collectionId === id)
      await writeShare(tx, access, group, { id, name }, sizeOf(size ?? {}))
    }
    if (kind === 'dues')
      await recordHistory(tx, access, { subject: 'Dues renamed', before: collection.name, after: name })
  })
}

/** Once it has been given, a gift is no longer hidden from the one it is for. */
export function setGiven(access: Access<'see-group'>, id: string, isGiven: boolean): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const { collection, book } = await requireOwnFund(tx, access, id)
    const { forPlayerId, collectorId } = collection
    if (!forPlayerId || forPlayerId === access.playerId) throw noAccess()
    const { name } = await playerOnRoster(tx, groupId, forPlayerId)
    if (!isGiven && forPlayerId === collectorId)
      throw new Refusal('has-money', `${name} holds its money. Choose someone else first.`)
    const owing = debtsIn(book).filter((line) => outstanding(line) > 0)
    if (isGiven)
      access.ask?.({
        title: `Has ${name} been given it?`,
        consequences: [
          `${name} will see ${collection.name} in the kitty: what was collected, who paid and what was spent.`,
          ...(owing.length > 0
            ? [`She will see that ${namesOf(owing)} still ${owing.length === 1 ? 'owes' : 'owe'} for it.`]
            : []),
        ],
        yes: 'Yes, let her see it',
      })
    await tx.collection.update({ where: { id }, data: { isGiven } })
  })
}

/** For someone who has joined since it was started. */
export function addPayer(access: Access<'see-group'>, id: string, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const { collection } = await requireOwnFund(tx, access, id)
    if (!hasPayers(collection)) throw noAccess()
    const { name } = await playerOnRoster(tx, groupId, playerId, 'playerId')
    if (playerId === collection.forPlayerId) throw new Refusal('not-hers', `It is for ${name}.`, 'playerId')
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
  // Whoever was let off stays let off.
  const writtenOff = (line: NamedLine): number =>
    line.isLetOff ? 0 : Math.min(line.writtenOff, latestEntryOf(book.entries, line, true)?.amount ?? 0)
  const amountOf = undo ? writtenOff : outstanding
  // A guest who never came is asked for no more either.
  const lines = book.lines.filter((line) => amountOf(line) > 0).map((line) => ({ ...line, isEarly: false }))
  if (lines.length === 0) return []
  const unpaid = { ...book, lines }
  await settleBook(tx, access, unpaid, { ...settlingAll(unpaid, 'buy-ins'), writeOff: true, undo })
  const amount = formatMoney(sumOf(lines, amountOf), book.currency)
  const names = namesOf(lines)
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
    const { collection, book, others } = await requireOwnFund(tx, access, id)
    if (finished && isStillToCome(collection, group.today))
      throw new Refusal('too-early', 'Finish it after the night, when nobody else can sign up.')
    if (collection.kind === 'share') {
      if (!finished) throw new Refusal('done-already', 'To set money aside again, start a new collection.')
      await writeShare(tx, access, group, collection, null)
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

// A treasurer is named, cash is handed over, and money is put by for the party.
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { createCollection } from '@/lib/features/collections/mutations'
import { recordHandOver, reverseHandOver } from '@/lib/features/kitty/hand-overs'
import { addSavings } from '@/lib/features/kitty/other-money'
import { findCash } from '@/lib/features/kitty/queries'
import { writeTreasurer } from '@/lib/features/paying/mutations'
import { balancesOf, booksOf, moveCash, openBook, treasurerOf } from './model'

/** By name, without what is being collected for a surprise. */
function holdingsOf({ cashMoves }) {
  const held = new Map()
  for (const { name, amount, book } of cashMoves)
    if (book?.kind !== 'gift' || book.isGiven) held.set(name, (held.get(name) ?? 0) + amount)
  return [...held].filter(([, amount]) => amount !== 0)
}

async function nameTreasurer({ model, group, ids, pick, say }, who) {
  model.treasurer = pick([...model.members, null], who)
  say(`${model.treasurer ?? 'Nobody'} is the treasurer.`)
  await writeTreasurer(await group.manage(), ids[model.treasurer] ?? null)
}

function passCash(model, { from, to, amount }) {
  moveCash(model, -amount, undefined, from)
  moveCash(model, amount, undefined, to)
}

async function handOver({ model, group, ids, pick, say }, whose, how) {
  const [from, held] = pick(holdingsOf(model), whose) ?? []
  const to = pick(
    model.members.filter((name) => name !== from),
    how,
  )
  if (!held) return
  const [amount, by] = [how % 2 ? Math.abs(held) : 100, from && how % 3 ? to : 'Olive']
  say(`${by} records that ${from ?? 'nobody'} handed ${amount} to ${to}.`)
  await recordHandOver(authorize(await group.as(by), 'see-group'), {
    fromId: ids[from] ?? null,
    toId: ids[to],
    amount,
  })
  passCash(model, { from, to, amount })
  const { id } = await db().cashHandOver.findFirst({
    where: { groupId: group.id },
    orderBy: { recordedAt: 'desc' },
  })
  ;(model.handOvers ??= []).push({ id, from, to, amount })
}

async function undoHandOver({ model, group, say }, which) {
  if (!model.handOvers?.length) return
  const [{ id, from, to, amount }] = model.handOvers.splice(which % model.handOvers.length, 1)
  say(`The hand-over of ${amount} to ${to} is undone.`)
  await reverseHandOver(await group.member(), id)
  passCash(model, { from: to, to: from, amount })
}

async function saveForTheParty({ model, group, ids, pick, say }, howMuch, how) {
  const [share] = booksOf(model, 'share')
  if (!share) {
    const [each, holder] = [pick([100, 200], howMuch), model.members[0]]
    say(`${each} from each buy-in is set aside for the party.`)
    const id = await createCollection(await group.manage(), {
      kind: 'share',
      name: 'The party',
      each,
      collectorId: ids[holder],
    })
    return openBook(model, 'share', id, 'The party', { each, holder, added: 0, setAside: 0 })
  }
  const [amount, isInKitty] = [pick([500, 3000], howMuch), how % 2 === 0]
  if (isInKitty && amount > balancesOf(model).rest) return
  say(`${amount} had been saved for the party, ${isInKitty ? 'in' : 'outside'} the kitty.`)
  await addSavings(await group.manage(), { collectionId: share.id, amount, isInKitty })
  share.added += amount
  if (isInKitty) model.otherMoney -= amount
  else moveCash(model, amount, share)
}

async function check({ model, group }) {
  const { treasurer, holdings } = await findCash(await group.member())
  expect(treasurer?.name ?? null, 'the treasurer').toBe(treasurerOf(model))
  expect(
    new Map(holdings.map(({ holder, amount }) => [holder?.name ?? null, amount])),
    'who holds the cash',
  ).toEqual(new Map(holdingsOf(model)))
}

export const CASH = {
  steps: {
    nameTreasurer: [3, nameTreasurer],
    handOver: [4, handOver],
    undoHandOver: [2, undoHandOver],
    saveForTheParty: [4, saveForTheParty],
  },
  check,
}

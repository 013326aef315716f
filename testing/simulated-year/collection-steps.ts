// Dues and gifts are started, renamed, paid in whole or in part, spent, let off, given and finished.
import { expect } from 'vitest'
import { authorize } from '@/lib/core/access/access'
import {
  addPayer,
  createCollection,
  setFinished,
  setGiven,
  updateCollection,
} from '@/lib/features/collections/mutations'
import { findTotal } from '@/lib/features/collections/queries'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleFund, takePartOfDues } from '@/lib/features/kitty/mutations'
import { createFundEntry, createOtherEntry } from '@/lib/features/kitty/other-money'
import { booksOf, moveCash, openAccount, openBook, spendFromKitty, sum, unpaid } from './model'

const collectionsIn = (model) => booksOf(model, 'dues', 'gift')

function starting(kind) {
  return async ({ model, group, ids, seasonId, pick, say, count }, which, howMuch) => {
    if (booksOf(model, kind).length >= 2) return
    const [collector, ...others] = model.members
    const honoured = kind === 'gift' ? pick(others, which) : null
    const [title, price] = [
      `${kind === 'gift' ? 'Gift' : 'Dues'} ${count()}`,
      pick([500, 1200, 2000], howMuch),
    ]
    say(`${title} starts, at ${price} each${honoured ? `, for ${honoured}` : ''}.`)
    const id = await createCollection(await group.manage(), {
      kind,
      seasonId,
      name: title,
      amount: price,
      collectorId: ids[collector],
      forPlayerId: ids[honoured] ?? null,
    })
    const book = openBook(model, kind, id, title, { price, honoured, holder: collector, isUsed: false })
    for (const name of model.members) if (name !== honoured) openAccount(book, name, price)
  }
}

async function askSomeoneElse({ model, group, ids, pick, say }, which, whom) {
  const book = pick(
    collectionsIn(model).filter(({ finished }) => !finished),
    which,
  )
  if (!book) return
  const asked = [book.honoured, ...book.accounts.map(({ name }) => name)]
  const name = pick(
    [...model.members, ...model.subs].filter((other) => !asked.includes(other)),
    whom,
  )
  if (!name) return
  say(`${name} is asked for ${book.title} too.`)
  await addPayer(await group.member(), book.id, ids[name])
  openAccount(book, name, book.price)
}

/** Each entry stands by itself, and the latest is the one that is taken back. No more is ever written off than is owed. */
function enter(account, column, entry?) {
  const entries = (account.entries ??= { paid: [], writtenOff: [] })[column]
  const undone = entry ? void entries.push(entry) : entries.pop()
  const total = (which) => sum(account.entries[which].map(({ amount }) => amount))
  account.paid = total('paid')
  account.writtenOff = Math.min(total('writtenOff'), account.due - account.paid)
  return undone
}

/** A tick or a letting off on one person's line, or with `undo` the taking back of one. */
function ticking(words, { writeOff = false, undo = false }) {
  const column = writeOff ? 'writtenOff' : 'paid'
  return async ({ model, group, ids, pick, say }, which, whose) => {
    const book = pick(collectionsIn(model), which)
    const account = pick(
      book?.accounts.filter((each) => (undo ? each[column] : unpaid(each)) > 0) ?? [],
      whose,
    )
    if (!account) return
    say(`${book.title}: ${account.name} ${words}.`)
    const member = await group.member()
    const onHerPage = (await findTotal(member, { id: book.id })).book
    await settleFund(member, book.id, {
      ...settlingAll(onHerPage, 'buy-ins', ids[account.name]),
      writeOff,
      undo,
    })
    const amount = unpaid(account)
    const undone = enter(account, column, undo ? undefined : { amount, isLetOff: writeOff })
    if (!writeOff) moveCash(model, undo ? -undone.amount : amount, book)
    book.isUsed = true
  }
}

async function payPart({ model, group, ids, pick, say }, which, whose) {
  const book = pick(collectionsIn(model), which)
  const account = pick(book?.accounts.filter((each) => unpaid(each) > 200) ?? [], whose)
  if (!account) return
  say(`${book.title}: ${account.name} pays 200 of it.`)
  await takePartOfDues(await group.member(), book.id, ids[account.name], 200)
  enter(account, 'paid', { amount: 200 })
  moveCash(model, 200, book)
  book.isUsed = true
}

async function rename({ model, group, ids, pick, say, count }, which) {
  const book = pick(collectionsIn(model), which)
  if (!book) return
  const name = `Renamed ${count()}`
  say(`${book.title} becomes ${name}.`)
  await updateCollection(await group.member(), { collectionId: book.id, name, collectorId: ids[book.holder] })
  book.title = name
}

async function giveOrHideAgain({ model, group, pick, say }, which) {
  const book = pick(booksOf(model, 'gift'), which)
  if (!book) return
  book.isGiven = !book.isGiven
  say(`${book.title} is ${book.isGiven ? 'given to' : 'hidden again from'} ${book.honoured}.`)
  await setGiven(await group.member(), book.id, book.isGiven)
}

async function checkSurprises({ model, group }) {
  for (const { id, title, honoured, isGiven = false } of booksOf(model, 'gift')) {
    if (!model.members.includes(honoured)) continue
    const hers = await findTotal(authorize(await group.as(honoured), 'see-group'), { id })
    expect(hers !== undefined, `whether ${honoured} sees ${title}`).toBe(isGiven)
  }
}

async function spendFromCollection({ model, group, pick, say }, which, howMuch) {
  const [book, amount] = [pick(collectionsIn(model), which), pick([300, 1000, 4500], howMuch)]
  if (!book) return
  say(`${amount} is spent from ${book.title}.`)
  await createFundEntry(await group.member(), book.id, { amount: -amount, note: 'Flowers' })
  book.spent += amount
  moveCash(model, -amount, book)
  book.isUsed = true
}

async function otherMoney({ model, group, pick, say }, howMuch) {
  const amount = pick([-300, -1000, -4500, 2500, 6000], howMuch)
  say(amount < 0 ? `${-amount} is spent from the kitty as a whole.` : `The kitty is given ${amount}.`)
  await createOtherEntry(await group.manage(), { amount, note: 'Odds and ends' })
  if (amount < 0) spendFromKitty(model, -amount)
  else {
    model.otherMoney += amount
    moveCash(model, amount)
  }
}

async function finishOrAskAgain({ model, group, pick, say }, which) {
  const book = pick(collectionsIn(model), which)
  if (!book) return
  book.finished = !book.finished
  say(`${book.title} is ${book.finished ? 'finished' : 'asked for again'}.`)
  await setFinished(await group.member(), book.id, book.finished)
  if (!book.isUsed) model.books.splice(model.books.indexOf(book), 1)
  for (const account of book.accounts) {
    if (book.finished && unpaid(account) > 0) enter(account, 'writtenOff', { amount: unpaid(account) })
    if (!book.finished && account.writtenOff > 0 && !account.entries.writtenOff.at(-1).isLetOff)
      enter(account, 'writtenOff')
  }
}

export const COLLECTIONS = {
  steps: {
    startDues: [5, starting('dues')],
    startGift: [2, starting('gift')],
    askSomeoneElse: [2, askSomeoneElse],
    payCollection: [10, ticking('pays', {})],
    payPart: [3, payPart],
    rename: [1, rename],
    giveOrHideAgain: [2, giveOrHideAgain],
    untick: [4, ticking('is unticked', { undo: true })],
    writeOff: [2, ticking('is let off', { writeOff: true })],
    undoWriteOff: [2, ticking('owes it after all', { writeOff: true, undo: true })],
    spendFromCollection: [2, spendFromCollection],
    otherMoney: [4, otherMoney],
    finishOrAskAgain: [2, finishOrAskAgain],
  },
  check: checkSurprises,
}

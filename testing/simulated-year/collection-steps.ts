// Dues and gifts are started, paid, spent, written off and finished.
import { addPayer, createCollection, setFinished } from '@/lib/features/collections/mutations'
import { findTotal } from '@/lib/features/collections/queries'
import { settlingAll } from '@/lib/features/kitty/books'
import { createFundEntry, createOtherEntry } from '@/lib/features/kitty/entries'
import { settleFund } from '@/lib/features/kitty/mutations'
import { booksOf, openAccount, openBook, spendFromKitty, unpaid } from './model'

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
    const book = openBook(model, kind, id, title, { price, honoured, isUsed: false })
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

/** A tick or a write-off on one person's line, or with `undo` the taking back of one. */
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
    account[column] = undo ? 0 : account.due
    book.isUsed = true
  }
}

async function spendFromCollection({ model, group, pick, say }, which, howMuch) {
  const [book, amount] = [pick(collectionsIn(model), which), pick([300, 1000, 4500], howMuch)]
  if (!book) return
  say(`${amount} is spent from ${book.title}.`)
  await createFundEntry(await group.member(), book.id, { amount: -amount, note: 'Flowers' })
  book.spent += amount
  book.isUsed = true
}

async function otherMoney({ model, group, pick, say }, howMuch) {
  const amount = pick([-300, -1000, -4500, 2500, 6000], howMuch)
  say(amount < 0 ? `${-amount} is spent from the kitty as a whole.` : `The kitty is given ${amount}.`)
  await createOtherEntry(await group.manage(), { amount, note: 'Odds and ends' })
  if (amount < 0) spendFromKitty(model, -amount)
  else model.otherMoney += amount
}

async function finishOrAskAgain({ model, group, pick, say }, which) {
  const book = pick(collectionsIn(model), which)
  if (!book) return
  book.finished = !book.finished
  say(`${book.title} is ${book.finished ? 'finished' : 'asked for again'}.`)
  await setFinished(await group.member(), book.id, book.finished)
  if (!book.isUsed) model.books.splice(model.books.indexOf(book), 1)
  for (const account of book.accounts) account.writtenOff = book.finished ? account.due - account.paid : 0
}

export const COLLECTIONS = {
  steps: {
    startDues: [5, starting('dues')],
    startGift: [2, starting('gift')],
    askSomeoneElse: [2, askSomeoneElse],
    payCollection: [10, ticking('pays', {})],
    untick: [4, ticking('is unticked', { undo: true })],
    writeOff: [2, ticking('is written off', { writeOff: true })],
    undoWriteOff: [2, ticking('owes it after all', { writeOff: true, undo: true })],
    spendFromCollection: [2, spendFromCollection],
    otherMoney: [4, otherMoney],
    finishOrAskAgain: [2, finishOrAskAgain],
  },
}

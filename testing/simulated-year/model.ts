// What really happened to the group's money, by name. It is written from the manual, and uses none of the site's code.

export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0)

export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10)

export function newModel({ today, members, subs }) {
  return {
    today,
    members,
    subs,
    retired: [],
    /** One for each night, collection and season, oldest first. */
    books: [],
    /** Money in and out that belongs to no collection. */
    otherMoney: 0,
    treasurer: null,
    /** Each time that cash came to someone or left her. With no `name`, nobody is down as holding it. */
    cashMoves: [],
  }
}

/** `kind` is night, season, dues, share, gift or fundraiser. `id` is the site's name for it. */
export function openBook(model, kind, id, title, details = {}) {
  const book = { kind, id, title, accounts: [], spent: 0, finished: false, ...details }
  model.books.push(book)
  return book
}

/** `due` is below zero for a prize. While `isAhead`, it can be paid but is not owed yet. */
export function openAccount(book, name, due, details = {}) {
  const account = { name, due, paid: 0, writtenOff: 0, isAhead: false, ...details }
  book.accounts.push(account)
  return account
}

export const booksOf = (model, ...kinds) => model.books.filter(({ kind }) => kinds.includes(kind))
export const unpaid = ({ due, paid, writtenOff }) => due - paid - writtenOff
/** A share's `added` is cash of its own. What it has `setAside` is in the nights' books. */
const collectedIn = (book) => sum(book.accounts.map(({ paid }) => paid)) + (book.added ?? 0)
export const raisedIn = (book) => collectedIn(book) + (book.setAside ?? 0)
export const cashOf = (model) =>
  model.otherMoney + sum(model.books.map((book) => collectedIn(book) - book.spent))

/** A treasurer who has retired is nobody's treasurer until she is back. */
export const treasurerOf = ({ treasurer, members }) => (members.includes(treasurer) ? treasurer : null)

/** The cash of a book is its hostess's or collector's, and any other is the treasurer's. */
export function moveCash(model, amount, book?, name = book?.holder ?? treasurerOf(model)) {
  model.cashMoves.push({ name, amount, book })
  return name
}

/** The oldest first. Dues date from the season's first day, and so are older than any share. */
export const spendableIn = (model) => [...booksOf(model, 'dues'), ...booksOf(model, 'share')]

export function debtsOf(model) {
  return model.books.flatMap(({ id, accounts }) =>
    accounts
      .filter((account) => !account.isAhead && unpaid(account) !== 0)
      .map((account) => ({ bookId: id, name: account.name, amount: unpaid(account) })),
  )
}

/**
 * What each collection has `left`, and the `rest` that the kitty can spend. A gift's or a cause's money is held until
 * it is finished. Dues never have more than there is in cash, and the oldest go short first.
 */
export function balancesOf(model) {
  const left = new Map(
    booksOf(model, 'dues', 'share', 'gift', 'fundraiser').map((book) => [book, raisedIn(book) - book.spent]),
  )
  const held = booksOf(model, 'gift', 'fundraiser').map((book) =>
    book.finished ? 0 : Math.max(0, left.get(book)),
  )
  let rest = Math.max(0, cashOf(model) - sum(held))
  for (const dues of spendableIn(model).reverse()) {
    left.set(dues, Math.min(left.get(dues), rest))
    rest -= Math.max(0, left.get(dues))
  }
  return { left, rest }
}

/** The rest of the kitty pays first, then the oldest dues, and beyond those the kitty goes short. */
export function spendFromKitty(model, amount) {
  const { left, rest } = balancesOf(model)
  let lacking = amount - rest
  model.otherMoney -= amount
  moveCash(model, -amount)
  for (const dues of spendableIn(model)) {
    const taken = Math.max(0, Math.min(left.get(dues), lacking))
    dues.spent += taken
    dues.isUsed ||= taken > 0
    model.otherMoney += taken
    moveCash(model, taken)
    moveCash(model, -taken, dues)
    lacking -= taken
  }
}

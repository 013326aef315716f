// What must hold after every step: the debts, the balances and the kitty are the model's.
import { expect } from 'vitest'
import { outstanding } from '@/lib/bunco/kitty'
import { listTotals } from '@/lib/features/collections/queries'
import { debtsIn } from '@/lib/features/kitty/books'
import { findKitty, findSpendable } from '@/lib/features/kitty/queries'
import { balancesOf, cashOf, debtsOf, raisedIn, spendableIn, sum } from './model'

export const bookIdOf = ({ fields }) => fields.collectionId ?? fields.seasonId ?? fields.nightId

export async function checkMoney({ model, group }) {
  const [kitty, totals, spendable] = await Promise.all([
    group.member().then(findKitty),
    group.member().then((member) => listTotals(member)),
    group.manage().then(findSpendable),
  ])
  const titleOf = (id) => model.books.find((book) => book.id === id)?.title ?? 'an unknown book'
  const said = (debts) =>
    debts.map(({ bookId, name, amount }) => `${titleOf(bookId)}: ${name} ${amount}`).sort()
  const shown = kitty.books.flatMap((book) =>
    debtsIn(book).map((line) => ({ bookId: bookIdOf(book), name: line.name, amount: outstanding(line) })),
  )
  expect(said(shown), 'the debts').toEqual(said(debtsOf(model)))

  const amounts = debtsOf(model).map(({ amount }) => amount)
  const { cash, owedToIt, owedByIt } = kitty
  expect({ cash, owedToIt, owedByIt }, 'the kitty').toEqual({
    cash: cashOf(model),
    owedToIt: sum(amounts.map((amount) => Math.max(0, amount))),
    owedByIt: sum(amounts.map((amount) => Math.max(0, -amount))),
  })

  const balances = balancesOf(model)
  expect(
    Object.fromEntries(
      totals.map(({ collection, raised, spent, left }) => [collection.name, { raised, spent, left }]),
    ),
    'the collections',
  ).toEqual(
    Object.fromEntries(
      [...balances.left].map(([book, left]) => [
        book.title,
        { raised: raisedIn(book), spent: book.spent, left },
      ]),
    ),
  )
  expect(spendable, 'what a form offers to spend').toEqual({
    rest: balances.rest,
    funds: spendableIn(model)
      .map((dues) => ({ id: dues.id, name: dues.title, left: balances.left.get(dues) }))
      .filter(({ left }) => left > 0),
  })
}

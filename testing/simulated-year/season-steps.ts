// Nights are played and settled, and the season is finished, paid out and reopened.
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleNight, settleSeason } from '@/lib/features/kitty/mutations'
import { findKitty } from '@/lib/features/kitty/queries'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { booksOf, moveCash, openAccount, openBook, sum, treasurerOf, unpaid } from './model'
import { bookIdOf } from './promises'

const [BUY_IN, MOST_WINS, CHAMPION] = [500, 1500, 2400]

const seasonIn = (model) => booksOf(model, 'season')[0]

async function begin({ model, group, seasonId }) {
  const access = await group.manage()
  const { prizePlan } = access.group
  const mostWins = prizePlan.prizes.find(({ category }) => category === 'most-wins')
  await reviseGroupRules(access, {
    prizePlan: { ...prizePlan, buyIn: BUY_IN, unit: 1, prizes: [{ ...mostWins, amount: MOST_WINS }] },
  })
  await writeSeasonPrizes(await group.manage(), { seasonId, ties: 'split', amounts: { champion: CHAMPION } })
  openBook(model, 'season', seasonId, 'The season', { wins: {} })
}

/** Everyone wins nine of the eighteen rounds, but for one who wins some of another's. */
async function playNight({ model, group, ids, pick, say, wait }, who, byHowMuch) {
  const season = seasonIn(model)
  if (season.finished) return
  const [date, winner, lead] = [wait(3), pick(model.members, who), 1 + (byHowMuch % 4)]
  const loser = pick(model.members, who + 1)
  const winsOf = (name) => 9 + (name === winner ? lead : name === loser ? -lead : 0)
  say(
    `On ${date} ${model.members.length} play. ${winner} has ${winsOf(winner)} wins, and ${loser} ${winsOf(loser)}.`,
  )
  const night = await group.addNight(date, { hostessId: ids[model.members[0]], time: '18:00' })
  await night.enter(Object.fromEntries(model.members.map((name) => [name, { wins: winsOf(name) }])), {
    by: 'Olive',
  })
  await night.close()
  const book = openBook(model, 'night', night.id, date, { holder: model.members[0] })
  for (const share of booksOf(model, 'share')) share.setAside += share.each * model.members.length
  openAccount(book, winner, -MOST_WINS)
  for (const name of model.members) {
    openAccount(book, name, BUY_IN)
    season.wins[name] = (season.wins[name] ?? 0) + winsOf(name)
  }
}

async function settleOneNight({ model, group, pick, say }, which, what) {
  const [book, isPrize] = [pick(booksOf(model, 'night'), which), what % 2 === 1]
  const accounts = book?.accounts.filter((account) => unpaid(account) !== 0 && account.due < 0 === isPrize)
  if (!accounts?.length) return
  say(`The ${isPrize ? 'prize is handed over' : 'buy-ins are paid'} for ${book.title}.`)
  const treasurer = what % 4 < 2 ? treasurerOf(model) : null
  if (treasurer) say(`${treasurer} records that, as the treasurer.`)
  const night = group.nightAt(book.id)
  await settleNight(
    await night.access('record-money', treasurer ?? 'Olive'),
    settlingAll(await night.book(), isPrize ? 'payouts' : 'buy-ins'),
  )
  moveCash(model, sum(accounts.map(unpaid)), book, treasurer ?? book.holder)
  for (const account of accounts) account.paid = account.due
}

/** While it is open again, what was handed over stands and no more is due. */
async function finishOrReopen({ model, group, say }) {
  const season = seasonIn(model)
  const players = Object.keys(season.wins)
  if (players.length === 0) return
  season.finished = !season.finished
  say(`The season is ${season.finished ? 'finished' : 'reopened'}.`)
  await writeSeasonEnd(await group.manage(), season.id, season.finished ? model.today : null)
  const champions = players.filter((name) => season.wins[name] === Math.max(...Object.values(season.wins)))
  for (const name of players) {
    const account = season.accounts.find((each) => each.name === name) ?? openAccount(season, name, 0)
    const share = champions.includes(name) ? -Math.floor(CHAMPION / champions.length) : 0
    account.due = season.finished ? share : account.paid
  }
}

async function paySeasonPrizes({ model, group, say }) {
  const season = seasonIn(model)
  if (season.accounts.every((account) => unpaid(account) === 0)) return
  say('The season’s prizes are settled.')
  const book = (await findKitty(await group.member())).books.find((each) => bookIdOf(each) === season.id)
  await settleSeason(await group.manage(), season.id, settlingAll(book, 'payouts'))
  moveCash(model, sum(season.accounts.map(unpaid)))
  for (const account of season.accounts) account.paid = account.due
}

export const SEASON = {
  begin,
  steps: {
    playNight: [6, playNight],
    settleNight: [4, settleOneNight],
    finishOrReopen: [6, finishOrReopen],
    paySeasonPrizes: [7, paySeasonPrizes],
  },
}

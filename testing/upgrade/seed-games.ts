// Nights of each kind, and the seasons that they make.
import { db } from '@/lib/base/db/client'
import { NO_TOTALS } from '@/lib/bunco/cards'
import { authorize } from '@/lib/core/access/access'
import { readSeasonResult } from '@/lib/core/records/season-result'
import { writeOwnTotals } from '@/lib/features/cards/totals'
import { reviseNightRules } from '@/lib/features/house-rules/mutations'
import { settlingAll } from '@/lib/features/kitty/books'
import { settleSeason } from '@/lib/features/kitty/mutations'
import { findSeasonBook } from '@/lib/features/kitty/queries'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { setScorekeeper } from '@/lib/features/nights/mutations'
import { stepInSeason, writeTreasurer } from '@/lib/features/paying/mutations'
import { setRounds } from '@/lib/features/play/mutations'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'

export const RENEE = 'Renée, “Ren” <b>'

export const seasonNamed = (name) => db().season.findFirstOrThrow({ where: { name } })

/** Answers with the prizes that fall due, and a way to pay them. */
async function finishSeason(group, name, amounts) {
  const [access, { id: seasonId }] = [await group.manage(), await seasonNamed(name)]
  await writeSeasonPrizes(access, { seasonId, ties: 'split', amounts })
  await writeSeasonEnd(access, seasonId, `${name}-12-31`)
  const book = await findSeasonBook(
    await group.member(),
    await readSeasonResult(db(), access.group, seasonId),
  )
  return {
    seasonId,
    lines: book.lines,
    pay: (playerId?) => settleSeason(access, seasonId, settlingAll(book, 'payouts', playerId)),
  }
}

async function addWinnersOnly(group, date, [wins, buncos, traveler, losses]) {
  const night = await group.addNight(date)
  await night.nameWinners({
    'most-wins': [wins],
    'most-buncos': [buncos],
    traveler: [traveler],
    'most-losses': [losses],
  })
  return night
}

/** One table, with two players sitting out each round, and a Bunco that was tapped by mistake. */
async function startSittingOut(group, date, roundsPlayed) {
  const night = await group.addNight(date)
  await limitTables(await night.access('record-night'), 1)
  await night.draw()
  for (let round = 1; round <= roundsPlayed; round++) {
    const rolls = round === 1 ? [{ kind: 'roll', result: 'bunco', seat: 1 }] : []
    await night.report(round, 1, ...rolls, { kind: 'result', winner: round % 2 })
  }
  const [slip] = await night.report(roundsPlayed, 1, { kind: 'roll', result: 'bunco', seat: 2 })
  await night.report(roundsPlayed, 1, { kind: 'undo', of: slip.id })
  return night
}

/** Dot is champion of a year with no cards, and has been paid, mostly for being Biggest Loser. */
export async function seedWinnersOnlySeason(group) {
  for (const [date, winners] of Object.entries({
    '2035-02-08': ['Ann', 'Dot', 'Cat', 'Dot'],
    '2035-03-08': ['Bea', 'Cat', 'Ann', 'Dot'],
    '2035-04-12': ['Ann', 'Bea', RENEE, 'Dot'],
  }))
    await (await addWinnersOnly(group, date, winners)).settle('everything')
  await (await finishSeason(group, '2035', { champion: 2500 })).pay()
}

/** A year of cards. Its champion has been paid, and the runner-up's prize is on its way. */
export async function seedFinishedSeason(group) {
  const paper = await group.addNight('2036-01-10')
  await limitTables(await paper.access('record-night'), 1)
  const cards = { Ann: 12, Bea: 8, Cat: 4, Dot: 4, '=1+1': 4, [RENEE]: 4 }
  await paper.enter(
    Object.fromEntries(
      Object.entries(cards).map(([name, wins]) => [
        name,
        { wins, satOut: 6, buncos: name === 'Bea' ? 2 : 0 },
      ]),
    ),
    { traveler: 'Bea' },
  )
  await paper.close()
  await paper.settle('everything')

  const phones = await startSittingOut(group, '2036-02-14', 3)
  await setRounds(await phones.access('record-night'), 4, 3)
  await phones.close()
  await phones.settle('buy-ins')

  await addWinnersOnly(group, '2036-03-13', ['Cat', 'Bea', 'Bea', 'Ann'])

  const { seasonId, lines, pay } = await finishSeason(group, '2036', { champion: 4000, second: 1500 })
  const [champion, second] = lines.toSorted((one, other) => one.due - other.due)
  await pay(champion.player)
  await group.givePayNames('Bea', { venmo: 'Bea-Ortiz' })
  await writeTreasurer(await group.manage(), group.ids.Dot)
  await stepInSeason(authorize(await group.as('Dot'), 'choose-how-paid'), seasonId, {
    kind: 'prize',
    playerId: second.player,
    amount: second.due,
    step: 'paid',
  })
}

/** A night that is closed, one left open with people sitting out, a club's, and tonight's, which is in its second round. */
export async function seedThisSeason(group) {
  const played = await group.addNight('2037-11-12')
  const { prizePlan } = await played.read()
  const prizes = prizePlan.prizes.map((prize) =>
    prize.category === 'most-losses' ? { ...prize, reward: 'gift', gift: 'A candle' } : prize,
  )
  await reviseNightRules(await played.access('run-night'), {
    prizePlan: { ...prizePlan, buyIn: 1000, prizes },
  })
  await writeOwnTotals(await played.access('write-own-card', 'Dot'), {
    [group.ids.Dot]: { ...NO_TOTALS, version: 0, wins: 11, buncos: 3 },
  })
  await played.enter(
    {
      Ann: { wins: 5 },
      Bea: { wins: 9, buncos: 1 },
      Cat: { wins: 14 },
      Dot: { wins: 11, buncos: 3 },
      '=1+1': { wins: 8 },
      [RENEE]: { wins: 7 },
    },
    { traveler: 'Bea' },
  )
  await played.close()
  await played.settle('payouts', 'Ann')
  await startSittingOut(group, '2037-10-08', 2)
  await group.addNight(group.inDays(40), {
    kind: 'club',
    hostessId: null,
    atHome: false,
    place: 'The library',
  })

  const tonight = await group.addNight(group.today)
  await tonight.draw()
  await setScorekeeper(await tonight.access('keep-score', 'Cat'), true)
  for (const table of [1, 2]) await tonight.report(1, table, { kind: 'result', winner: 0 })
  return tonight
}

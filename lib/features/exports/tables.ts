import { db } from '@/lib/base/db/client'
import { flatMapInTurns, mapInTurns } from '@/lib/base/runtime/turns'
import type { Cell, ExportTable } from '@/lib/base/spreadsheets/write-file'
import { formatBirthday } from '@/lib/base/text/birthdays'
import { inUnits } from '@/lib/base/text/money'
import { listed, namesOf, yesOrNo } from '@/lib/base/text/words'
import { hasRounds, isBlank } from '@/lib/bunco/cards'
import { outstanding } from '@/lib/bunco/kitty'
import { hasResult } from '@/lib/bunco/standings'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { cardAt } from '@/lib/core/records/night-results'
import { readNights } from '@/lib/core/records/read-nights'
import { type SeasonResult, seasonResult } from '@/lib/core/records/season-result'
import { holdsTotals } from '@/lib/core/records/season-totals'
import { listRoster, type RosterPlayer } from '@/lib/core/roster/queries'
import { describeVenue } from '@/lib/core/words/nights'
import { listTotals } from '@/lib/features/collections/queries'
import { COLLECTION_WORDS } from '@/lib/features/collections/words'
import { readGuests } from '@/lib/features/fundraiser/guests'
import { debtsIn } from '@/lib/features/kitty/books'
import { canBeUndone } from '@/lib/features/kitty/entries'
import type { Fund } from '@/lib/features/kitty/funds'
import { type HandOver, readHandOvers } from '@/lib/features/kitty/holdings'
import { findKitty, type Kitty } from '@/lib/features/kitty/queries'
import type { Total } from '@/lib/features/kitty/totals'
import { describeAmount, describeEntry, describeHandOver, describeLine } from '@/lib/features/kitty/words'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { describeOutcome, describeReward, sortedNames } from '@/lib/features/prizes/words'
import { listSeasons } from '@/lib/features/seasons/queries'
import { COLUMNS } from '@/lib/features/standings/columns'

export const EXPORTS = [
  'roster',
  'schedule',
  'scorecards',
  'standings',
  'kitty',
  'prizes',
  'collections',
  'guests',
] as const
export type ExportName = (typeof EXPORTS)[number]

/** `columns` has each heading, in order, with what goes under it. */
async function tableOf<Row>(rows: Row[], columns: Record<string, (row: Row) => Cell>): Promise<ExportTable> {
  const cells = Object.values(columns)
  return [Object.keys(columns), ...(await mapInTurns(rows, (row) => cells.map((cell) => cell(row))))]
}

function rosterTable(players: RosterPlayer[]): Promise<ExportTable> {
  return tableOf(players, {
    Name: ({ name }) => name,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phone,
    Address: ({ address }) => address,
    Role: ({ role, retiredAt }) => (retiredAt ? `retired ${role}` : role),
    ...(players.some(({ birthday }) => birthday) && {
      Birthday: ({ birthday }) => birthday && formatBirthday(birthday),
    }),
  })
}

function scheduleTable(nights: NightRecord[]): Promise<ExportTable> {
  return tableOf(nights, {
    Date: ({ date }) => ({ date }),
    Time: ({ time }) => time,
    Hostess: ({ hosts }) => namesOf(hosts),
    Place: describeVenue,
    Theme: ({ theme }) => theme,
    Notes: ({ notes }) => notes,
    Status: ({ status }) => status,
    ...(nights.some(({ kind }) => kind !== 'game') && { Kind: ({ kind }) => kind }),
  })
}

async function scorecardTable(closed: NightRecord[]): Promise<ExportTable> {
  const cards = await flatMapInTurns(closed, (night) =>
    night.attendees
      .map((attendee) => ({ night, attendee, card: cardAt(attendee, night.rounds) }))
      .filter(({ card }) => !isBlank(card)),
  )
  return tableOf(cards, {
    Date: ({ night }) => ({ date: night.date }),
    Name: ({ attendee }) => attendee.player.name,
    Wins: ({ card }) => (hasRounds(card) ? card.wins : null),
    Losses: ({ card }) => (hasRounds(card) ? card.losses : null),
    Buncos: ({ card }) => card.buncos,
    'Sat out': ({ card }) => card.satOut,
    Babies: ({ card }) => card.babies,
    'Wipe-outs': ({ card }) => card.wipeOuts,
    Points: ({ card }) => card.points,
    'Played as': ({ attendee }) => attendee.role,
    'Sub for': ({ attendee }) => attendee.forPlayer?.name ?? null,
    Counts: ({ night }) => yesOrNo(night.counts),
    Time: ({ night }) => night.time,
  })
}

function standingsTable(seasons: SeasonResult[]): ExportTable {
  const rows = seasons.flatMap(({ season, members, subs }) =>
    [...members, ...subs.map((sub) => ({ ...sub, rank: null }))].map((line, index) => [
      season.name,
      line.rank,
      line.name,
      index < members.length ? 'member' : 'sub',
      ...Object.values(COLUMNS).map(({ figure, isPart }) =>
        isPart?.(line) ? null : Number(figure(line).toFixed(4)),
      ),
    ]),
  )
  return [
    ['Season', 'Rank', 'Name', 'Played as', ...Object.values(COLUMNS).map(({ label }) => label)],
    ...rows,
  ]
}

/** A row for each winner, so that a night with no cards is in the export too. */
async function prizeTable(closed: NightRecord[], { currency }: GroupRecord): Promise<ExportTable> {
  const winners = await flatMapInTurns(closed, (night) =>
    wonPrizes(night).flatMap(({ prize, outcome }) =>
      sortedNames(night, outcome.winners).map((name) => ({ night, prize, outcome, name })),
    ),
  )
  return tableOf(winners, {
    Date: ({ night }) => ({ date: night.date }),
    Prize: ({ prize }) => prize.name,
    Winner: ({ name }) => name,
    [`Cash (${currency})`]: ({ outcome }) => inUnits(outcome.each, currency),
    Gift: ({ prize }) => (prize.reward === 'cash' ? null : describeReward(prize, currency)),
    Why: ({ night, outcome }) => describeOutcome(outcome, night),
    Counts: ({ night }) => yesOrNo(night.counts),
  })
}

/** Every entry, then the hand-overs, then what is still owed. */
async function kittyTable(
  { books, otherEntries }: Kitty,
  handOvers: HandOver[],
  { currency }: GroupRecord,
): Promise<ExportTable> {
  const entries = [
    ...books.flatMap(({ title, entries: its }) => its.map((entry) => ({ title, entry }))),
    ...otherEntries.map((entry) => ({ title: entry.fund ?? '', entry })),
  ].sort(
    (one, other) =>
      Number(one.entry.date > other.entry.date) - Number(one.entry.date < other.entry.date) ||
      one.entry.recordedAt.getTime() - other.entry.recordedAt.getTime(),
  )
  return [
    ['Date', 'For', 'What', `Cash (${currency})`, 'Still owed', 'Recorded by'],
    ...(await mapInTurns(entries, ({ title, entry }) => [
      { date: entry.date },
      title,
      ...(entry.isWriteOff
        ? [`${describeEntry(entry)}, ${describeAmount(entry, currency)}`, null]
        : [describeEntry(entry), inUnits(entry.amount, currency)]),
      null,
      entry.recordedBy,
    ])),
    ...handOvers
      .filter(canBeUndone)
      .reverse()
      .map((handOver) => [
        { date: handOver.date },
        'A hand-over',
        describeHandOver(handOver, currency),
        null,
        null,
        handOver.recordedBy,
      ]),
    ...(await flatMapInTurns(books, (book) =>
      debtsIn(book).map((line) => [
        { date: book.date },
        book.title,
        `${line.name}: ${describeLine(line, currency)}`,
        null,
        inUnits(outstanding(line), currency),
        null,
      ]),
    )),
  ]
}

function collectionTable(totals: Total[], { currency }: GroupRecord): Promise<ExportTable> {
  return tableOf(totals, {
    Collection: ({ collection }) => collection.name,
    Kind: ({ collection }) => COLLECTION_WORDS[collection.kind],
    Started: ({ collection }) => ({ date: collection.date }),
    [`In (${currency})`]: ({ raised }) => inUnits(raised, currency),
    [`Out (${currency})`]: ({ spent }) => inUnits(spent, currency),
    [`Left (${currency})`]: ({ raised, spent, left }) => inUnits(left ?? raised - spent, currency),
  })
}

export async function guestTable(funds: Fund[], { currency }: GroupRecord): Promise<ExportTable> {
  const guests = []
  for (const { collection, book } of funds.filter((fund) => fund.collection.nightId))
    guests.push(...(await readGuests(collection, book)).map((guest) => ({ ...guest, collection })))
  return tableOf(guests, {
    Date: ({ collection }) => ({ date: collection.date }),
    Fundraiser: ({ collection }) => collection.name,
    Guest: ({ name }) => name,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phone,
    With: ({ withWhom }) => withWhom,
    Status: ({ isHere, isWaiting }) => (isHere ? 'came' : isWaiting ? 'waiting list' : 'signed up'),
    [`Paid (${currency})`]: ({ paid }) => inUnits(paid, currency),
    'Raffle prizes': ({ won }) => listed(won),
  })
}

export async function exportTables(access: Access<'see-group'>): Promise<Record<ExportName, ExportTable>> {
  const { group } = access
  const [players, seasons] = await Promise.all([listRoster(access), listSeasons(access)])
  // One after another, since each reads the whole history, and side by side their turns would be as long again.
  const nights = await readNights(db(), group, {})
  const money = await findKitty(access)
  const totals = await listTotals(access)
  const closed = nights.filter(hasResult)
  return {
    roster: await rosterTable(players),
    schedule: await scheduleTable(nights),
    scorecards: await scorecardTable(closed.filter((night) => !holdsTotals(night))),
    standings: standingsTable(await mapInTurns(seasons, (season) => seasonResult(group, season, nights))),
    kitty: await kittyTable(money, await readHandOvers(db(), group), group),
    prizes: await prizeTable(closed, group),
    collections: await collectionTable(totals, group),
    guests: await guestTable(totals, group),
  }
}

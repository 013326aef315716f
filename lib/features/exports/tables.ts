import { db } from '@/lib/base/db/client'
import { flatMapInTurns, mapInTurns } from '@/lib/base/runtime/turns'
import type { ExportTable } from '@/lib/base/spreadsheets/write-file'
import { formatBirthday } from '@/lib/base/text/birthdays'
import { inUnits } from '@/lib/base/text/money'
import { listed, yesOrNo } from '@/lib/base/text/words'
import { hasRounds, isBlank } from '@/lib/bunco/cards'
import { outstanding } from '@/lib/bunco/kitty'
import { hasResult } from '@/lib/bunco/standings'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'
import { nameIn, type NightRecord } from '@/lib/core/records/night'
import { cardAt } from '@/lib/core/records/night-results'
import { readNights } from '@/lib/core/records/read-nights'
import { type SeasonResult, seasonResult } from '@/lib/core/records/season-result'
import { holdsTotals } from '@/lib/core/records/season-totals'
import { listRoster, type RosterPlayer } from '@/lib/core/roster/queries'
import { describeVenue } from '@/lib/core/words/nights'
import { listTotals } from '@/lib/features/collections/queries'
import { debtsIn } from '@/lib/features/kitty/books'
import { canBeUndone } from '@/lib/features/kitty/entries'
import { type HandOver, readHandOvers } from '@/lib/features/kitty/holdings'
import { findKitty, type Kitty } from '@/lib/features/kitty/queries'
import { describeAmount, describeEntry, describeHandOver, describeLine } from '@/lib/features/kitty/words'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { describeOutcome, describeReward } from '@/lib/features/prizes/words'
import { listSeasons } from '@/lib/features/seasons/queries'
import { COLUMNS } from '@/lib/features/standings/columns'
import { collectionTable, guestTable } from './collection-tables'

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

function roster(players: RosterPlayer[]): ExportTable {
  const hasBirthdays = players.some(({ birthday }) => birthday)
  return [
    ['Name', 'Email', 'Phone', 'Address', 'Role', ...(hasBirthdays ? ['Birthday'] : [])],
    ...players.map(({ name, email, phone, address, role, retiredAt, birthday }) => [
      name,
      email,
      phone,
      address,
      retiredAt ? `retired ${role}` : role,
      ...(hasBirthdays ? [birthday && formatBirthday(birthday)] : []),
    ]),
  ]
}

function schedule(nights: NightRecord[]): ExportTable {
  const hasKinds = nights.some(({ kind }) => kind !== 'game')
  return [
    ['Date', 'Time', 'Hostess', 'Place', 'Theme', 'Notes', 'Status', ...(hasKinds ? ['Kind'] : [])],
    ...nights.map(({ date, time, hosts, theme, notes, status, kind, ...venue }) => [
      { date },
      time,
      listed(hosts.map(({ name }) => name)),
      describeVenue(venue),
      theme,
      notes,
      status,
      ...(hasKinds ? [kind] : []),
    ]),
  ]
}

async function scorecards(closed: NightRecord[]): Promise<ExportTable> {
  const rows = await flatMapInTurns(closed, (night) =>
    night.attendees.flatMap((attendee) => {
      const card = cardAt(attendee, night.rounds)
      return isBlank(card)
        ? []
        : [
            [
              { date: night.date },
              attendee.player.name,
              hasRounds(card) ? card.wins : null,
              hasRounds(card) ? card.losses : null,
              card.buncos,
              card.satOut,
              card.babies,
              card.wipeOuts,
              card.points,
              attendee.role,
              attendee.forPlayer?.name ?? null,
              yesOrNo(night.counts),
              night.time,
            ],
          ]
    }),
  )
  return [
    [
      'Date',
      'Name',
      'Wins',
      'Losses',
      'Buncos',
      'Sat out',
      'Babies',
      'Wipe-outs',
      'Points',
      'Played as',
      'Sub for',
      'Counts',
      'Time',
    ],
    ...rows,
  ]
}

function standings(seasons: SeasonResult[]): ExportTable {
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
async function prizes(closed: NightRecord[], { currency }: GroupRecord): Promise<ExportTable> {
  const rows = await flatMapInTurns(closed, (night) =>
    wonPrizes(night).flatMap(({ prize, outcome }) =>
      outcome.winners
        .map((player) => nameIn(night, player))
        .sort()
        .map((name) => [
          { date: night.date },
          prize.name,
          name,
          inUnits(outcome.each, currency),
          prize.reward === 'cash' ? null : describeReward(prize, currency),
          describeOutcome(outcome, night),
          yesOrNo(night.counts),
        ]),
    ),
  )
  return [['Date', 'Prize', 'Winner', `Cash (${currency})`, 'Gift', 'Why', 'Counts'], ...rows]
}

async function kitty(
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

export async function exportTables(access: Access<'see-group'>): Promise<Record<ExportName, ExportTable>> {
  const { group } = access
  const [players, seasons] = await Promise.all([listRoster(access), listSeasons(access)])
  // One after another, since each reads the whole history, and side by side their turns would be as long again.
  const nights = await readNights(db(), group, {})
  const money = await findKitty(access)
  const totals = await listTotals(access)
  const closed = nights.filter(hasResult)
  return {
    roster: roster(players),
    schedule: schedule(nights),
    scorecards: await scorecards(closed.filter((night) => !holdsTotals(night))),
    standings: standings(await mapInTurns(seasons, (season) => seasonResult(group, season, nights))),
    kitty: await kitty(money, await readHandOvers(db(), group), group),
    prizes: await prizes(closed, group),
    collections: collectionTable(group, totals),
    guests: await guestTable(group, totals),
  }
}

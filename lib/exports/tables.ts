import type { Access } from '@/lib/auth/access'
import { isBlank } from '@/lib/bunco/cards'
import { outstanding } from '@/lib/bunco/kitty'
import { db } from '@/lib/db/client'
import type { GroupRecord } from '@/lib/groups/record'
import { unsettled } from '@/lib/kitty/books'
import { findKitty, type Kitty } from '@/lib/kitty/queries'
import { describeEntry, describeLine } from '@/lib/kitty/words'
import { readNights } from '@/lib/nights/read'
import type { NightRecord } from '@/lib/nights/record'
import { cardAt } from '@/lib/nights/results'
import { listRoster, type RosterPlayer } from '@/lib/roster/queries'
import { listSeasons } from '@/lib/seasons/queries'
import { COLUMNS } from '@/lib/standings/columns'
import { seasonResult, type SeasonResult } from '@/lib/standings/result'
import { todayIn } from '@/lib/text/dates'
import { decimalsOf } from '@/lib/text/money'
import { listed, yesOrNo } from '@/lib/text/words'

export const EXPORTS = ['roster', 'schedule', 'scorecards', 'standings', 'kitty'] as const
export type ExportName = (typeof EXPORTS)[number]

/** A calendar date is told apart from text, so that a workbook can hold it as a date. */
export type Cell = string | number | null | { date: string }

export type ExportTable = Cell[][]

function roster(players: RosterPlayer[]): ExportTable {
  return [
    ['Name', 'Email', 'Phone', 'Address', 'Role'],
    ...players.map(({ name, email, phone, address, role, retiredAt }) => [
      name,
      email,
      phone,
      address,
      retiredAt ? `retired ${role}` : role,
    ]),
  ]
}

function schedule(nights: NightRecord[]): ExportTable {
  return [
    ['Date', 'Time', 'Hostess', 'Place', 'Theme', 'Notes', 'Status'],
    ...nights.map(({ date, time, hosts, place, theme, notes, status }) => [
      { date },
      time,
      listed(hosts.map(({ name }) => name)),
      place,
      theme,
      notes,
      status,
    ]),
  ]
}

function scorecards(nights: NightRecord[]): ExportTable {
  const rows = nights
    .filter(({ status }) => status === 'closed')
    .flatMap((night) =>
      night.seats.flatMap((seat) => {
        const card = cardAt(seat, night.rounds)
        return isBlank(card)
          ? []
          : [
              [
                { date: night.date },
                seat.player.name,
                card.wins,
                card.losses,
                card.buncos,
                card.satOut,
                card.babies,
                card.wipeOuts,
                card.points,
                seat.role,
                seat.forPlayer?.name ?? null,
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
      ...Object.values(COLUMNS).map(({ figure }) => Number(figure(line).toFixed(4))),
    ]),
  )
  return [
    ['Season', 'Rank', 'Name', 'Played as', ...Object.values(COLUMNS).map(({ label }) => label)],
    ...rows,
  ]
}

function kitty({ books, otherEntries }: Kitty, { currency, timeZone }: GroupRecord): ExportTable {
  const inUnits = (amount: number): number => amount / 10 ** decimalsOf(currency)
  const entries = [
    ...books.flatMap(({ title, entries: its }) => its.map((entry) => ({ title, entry }))),
    ...otherEntries.map((entry) => ({ title: '', entry })),
  ].sort((one, other) => +one.entry.recordedAt - +other.entry.recordedAt)
  return [
    ['Date', 'For', 'What', `Cash (${currency})`, 'Still owed', 'Recorded by'],
    ...entries.map(({ title, entry }) => [
      { date: todayIn(timeZone, entry.recordedAt) },
      title,
      describeEntry(entry),
      inUnits(entry.amount),
      null,
      entry.recordedBy,
    ]),
    ...books.flatMap((book) =>
      unsettled(book).map((line) => [
        { date: book.date },
        book.title,
        `${line.name}: ${describeLine(line, currency)}`,
        null,
        inUnits(outstanding(line)),
        null,
      ]),
    ),
  ]
}

export async function exportTables(access: Access<'see-group'>): Promise<Record<ExportName, ExportTable>> {
  const { group } = access
  const [players, nights, seasons, money] = await Promise.all([
    listRoster(access),
    readNights(db(), group, {}),
    listSeasons(access),
    findKitty(access),
  ])
  return {
    roster: roster(players),
    schedule: schedule(nights),
    scorecards: scorecards(nights),
    standings: standings(seasons.map((season) => seasonResult(group, season, nights))),
    kitty: kitty(money, group),
  }
}

export const ARCHIVE_FORMAT = 'head-table-archive'

/** A column added with a default needs no new version. Any other change needs one, and a step that brings older archives up to it. */
export const ARCHIVE_VERSION = 3

/** Each table that an archive holds, parents first, with the columns that stay behind. */
export const ARCHIVED: Record<string, string[]> = {
  Group: ['suspended', 'storedKb'],
  Player: ['linkReplaced', 'textNumber', 'textsAgreedAt', 'textsStoppedAt'],
  Season: [],
  Champion: [],
  Night: [],
  Host: [],
  Dish: [],
  Photo: [],
  Swap: [],
  SubRequest: [],
  SubAsk: [],
  Seat: [],
  Answer: [],
  Absence: [],
  Announcement: [],
  Scorecard: [],
  CardOperation: [],
  Decision: [],
  Round: [],
  TableSeat: [],
  PlayEvent: ['sequence'],
  Collection: [],
  Ticket: [],
  Draw: [],
  Payment: [],
  PaymentClaim: [],
  CashHandOver: [],
  HistoryEntry: ['id', 'linkId'],
  Import: [],
}

/** Accounts, ways in, ways of being reached, and work in progress belong to a site and not to a group. */
export const NOT_ARCHIVED = [
  'Account',
  'Organizer',
  'Link',
  'LinkWrite',
  'Merge',
  'PushSubscription',
  'PushKeys',
  'SiteSecret',
  'BackupPlan',
  'Mail',
  'Chase',
  'Told',
  'SentByHand',
  'Receipt',
  'Question',
  'Attempt',
]

export type ArchiveRow = Record<string, unknown>
export type ArchiveTables = Record<string, ArchiveRow[]>
export type Archive = { format: string; version: number; tables: ArchiveTables }

export const LIMITS = {
  playersInGroup: 500,
  playersAtNight: 400,
  nightsInGroup: 1000,
  rounds: 60,
  prizes: 30,
  sheetMb: 5,
  unpackedSheetMb: 50,
  archiveMb: 100,
  /** The whole of the disk that the manual recommends. */
  backupMb: 1024,
  photoMb: 8,
  photoMegapixels: 25,
  /** Its longer side, once it is stored. */
  photoPixels: 1200,
  /** An archive holds them at twice their size, and must stay within its own limit. */
  photosOfGroupMb: 30,
  /** These two hold only where anyone may sign up. */
  groupsOfAccount: 20,
  groupMb: 200,
  champions: 200,
  dishes: 30,
  announcements: 30,
  plusOnes: 3,
  collections: 300,
  waitingList: 200,
  draws: 200,
  extraSubs: 12,
  devicesWaiting: 60,
  subscriptionsOfPlayer: 10,
  /** The furthest from its night that a reminder can be. */
  noticeDays: 30,
  textsInMonth: 300,
  name: 100,
  note: 2000,
  /** Someone's own words that go out as a text. */
  message: 500,
  /** In minor units, and small enough that a full night's pot fits a database integer. */
  amount: 5_000_000,
  operationsAtOnce: 100,
  tapsInRound: 1000,
  shortestPassword: 8,
  shortestSetUpCode: 10,
} as const

export const MB = 1024 * 1024

export const GROUP_IS_FULL = `A group can have at most ${LIMITS.playersInGroup} players.`
export const NIGHT_IS_FULL = `A night can have at most ${LIMITS.playersAtNight} players.`

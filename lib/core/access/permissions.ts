/**
 * A visitor has a pass to some night. The roles after that hold at one night only. A pass gives those that
 * its kind of link declares.
 */
export type Role =
  | 'organizer'
  | 'member'
  | 'sub'
  | 'treasurer'
  | 'visitor'
  | 'hostess'
  | 'scorekeeper'
  | 'playing'
  | 'trusted-player'
  | 'in-room'

// Who may do what. Every page, action and route asks these two tables, through access.ts.

export const GROUP_PERMISSIONS = {
  'enter-group': ['organizer', 'member', 'sub', 'visitor'],
  'choose-own-reminders': ['member', 'sub'],
  'see-paying': ['organizer', 'member', 'sub'],
  'choose-how-paid': ['member', 'sub'],
  'see-group': ['organizer', 'member'],
  'edit-own-details': ['member'],
  'keep-kitty': ['organizer', 'treasurer'],
  'manage-group': ['organizer'],
} as const satisfies Record<string, Role[]>

export const NIGHT_PERMISSIONS = {
  'see-night': ['organizer', 'member', 'hostess', 'playing', 'in-room'],
  'see-invitation': ['organizer', 'member', 'hostess', 'playing'],
  'see-night-history': ['organizer', 'member', 'hostess'],
  'write-own-card': ['member', 'playing', 'in-room'],
  'answer-for-herself': ['member'],
  'back-out': ['playing'],
  'bring-something': ['member', 'playing'],
  'text-the-hostess': ['trusted-player'],
  'settle-own-money': ['member', 'hostess', 'trusted-player'],
  'find-subs': ['organizer', 'member', 'hostess'],
  'offer-to-host': ['member'],
  'score-table': ['organizer', 'member', 'hostess', 'playing', 'in-room'],
  'keep-score': ['member'],
  'keep-photo': ['organizer', 'member'],
  'record-night': ['organizer', 'hostess', 'scorekeeper'],
  'record-money': ['organizer', 'hostess', 'scorekeeper', 'treasurer'],
  'work-the-door': ['organizer', 'member', 'hostess'],
  'run-night': ['organizer', 'hostess'],
} as const satisfies Record<string, Role[]>

export type GroupPermission = keyof typeof GROUP_PERMISSIONS
export type NightPermission = keyof typeof NIGHT_PERMISSIONS

/** The last three hold at one night only. */
export type Role = 'organizer' | 'member' | 'sub' | 'hostess' | 'scorekeeper' | 'seated'

// Who may do what. Every page, action and route asks these two tables, through access.ts.

export const GROUP_PERMISSIONS = {
  'enter-group': ['organizer', 'member', 'sub'],
  'see-group': ['organizer', 'member'],
  'edit-own-details': ['member'],
  'manage-group': ['organizer'],
} as const satisfies Record<string, Role[]>

export const NIGHT_PERMISSIONS = {
  'see-night': ['organizer', 'member', 'hostess', 'seated'],
  'see-night-history': ['organizer', 'member', 'hostess'],
  'write-own-card': ['member', 'seated'],
  'take-own-seat': ['member'],
  'keep-score': ['member'],
  'record-night': ['organizer', 'hostess', 'scorekeeper'],
  'run-night': ['organizer', 'hostess'],
} as const satisfies Record<string, Role[]>

export type GroupPermission = keyof typeof GROUP_PERMISSIONS
export type NightPermission = keyof typeof NIGHT_PERMISSIONS

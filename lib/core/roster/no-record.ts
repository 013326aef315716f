import type { Prisma } from '@/lib/base/generated/client'

const NONE = { none: {} }

/** A player who can be deleted without losing anything of the group's. */
export const WITHOUT_RECORD = {
  organizer: null,
  attendees: NONE,
  standIns: NONE,
  paysFor: NONE,
  hosting: NONE,
  keptScore: NONE,
  decisions: NONE,
  payments: NONE,
  cashHeld: NONE,
  handedOver: NONE,
  wasHanded: NONE,
  claimsToSee: NONE,
  tableSeats: NONE,
  subRequests: NONE,
  dishes: NONE,
  merges: NONE,
  collecting: NONE,
  giftsFor: NONE,
  tickets: NONE,
  draws: NONE,
} satisfies Prisma.PlayerWhereInput

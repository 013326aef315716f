import type { Ask } from '@/lib/base/forms/question'
import type { Person } from '@/lib/base/text/names'
import type { LinkKind, PassRole } from '@/lib/core/links/kinds'
import type { GroupRecord } from '@/lib/core/records/group'

export type HeldPass = { linkId: string; via: LinkKind; nightId: string; roles: PassRole[] }

/** Who is asking, as far as one group is concerned. */
export type Viewer = {
  group: GroupRecord
  /** Her account, if it organizes this group. */
  organizer: Person | null
  player: (Person & { role: 'member' | 'sub' | 'guest'; isTreasurer: boolean }) | null
  /** The phone that she is on. An organizer has her account instead. */
  linkId: string | null
  /** Null unless she has only passes to single nights, and so none of that player's own rights. */
  passes: HeldPass[] | null
  /** The form being sent, if any, which is carried out only once. */
  submission: string | null
  /** Only while she is sending a form. */
  ask?: Ask
}

import type { Ask } from '@/lib/base/forms/question'
import type { Person } from '@/lib/base/text/names'
import type { GroupRecord } from '@/lib/core/records/group'
import type { Pass } from './grants'

/** Who is asking, as far as one group is concerned. */
export type Viewer = {
  group: GroupRecord
  /** Her account, if it organizes this group. */
  organizer: Person | null
  player: (Person & { role: 'member' | 'sub' | 'guest' }) | null
  /** With no account or personal link she has only picked a name, and has none of that player's own rights. */
  passes: { via: Pass['via']; nightId: string; isVouchedFor: boolean }[] | null
  /** The form being sent, if any, which is carried out only once. */
  submission: string | null
  /** Only while she is sending a form. */
  ask?: Ask
}

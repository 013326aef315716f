import type { Transaction } from '@/lib/base/db/client'
import type { Proof } from '@/lib/core/access/access'

export type Taker = Proof<'manage-group' | 'choose-own-reminders' | 'ask-to-come-in'>

export type Step = { says: string; undo: () => Promise<unknown> }

/** `was` has each field that was written on one row, with the value that it had. */
export type Planner = (
  tx: Transaction,
  access: Taker,
  id: string,
  was: Record<string, unknown>,
) => Promise<Step[]>

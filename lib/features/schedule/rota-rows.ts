import { monthName } from '@/lib/base/text/dates'
import { monthOf } from '@/lib/bunco/dates'
import type { RotaMember } from './queries'

/** One row of "Who hosts when". `coHostessIds` have spaces between them, and `note` is what her list said besides. */
export type RotaRow = {
  date: string
  hostessId: string | null
  coHostessIds: string
  time?: string | null
  note?: string
}

/** By the night's id, or by a key that begins with `NEW_ROW` while it is only proposed. */
export type RotaRows = Record<string, RotaRow>

export const NEW_ROW = 'new-'

/** Chosen in place of a hostess, it leaves a proposed night out. */
export const NO_NIGHT = 'no-night'

/** Null when somebody could take the night. */
export function whyNobodyCanHost({ date }: { date: string }, members: RotaMember[]): string | null {
  const month = monthOf(date)
  const willing = members.filter(({ excused }) => !excused)
  if (willing.some(({ blockedMonths }) => !blockedMonths.includes(month))) return null
  if (willing.length === 0)
    return members.length === 0 ? 'There are no members yet.' : 'Everyone is excused from hosting.'
  return `Everyone ${willing.length < members.length ? 'who isn’t excused ' : ''}has said that she can’t host in ${monthName(month)}.`
}

/** What is wrong with a night's hostess, or with finding it one. */
export function hostingTrouble(
  date: string,
  hostessId: string | null | undefined,
  members: RotaMember[],
): string | null {
  if (!hostessId) return whyNobodyCanHost({ date }, members)
  const isBlocked = members.find(({ id }) => id === hostessId)?.blockedMonths.includes(monthOf(date))
  return isBlocked ? 'She has said that she can’t host that month.' : null
}

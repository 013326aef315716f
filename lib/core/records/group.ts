import { Refusal } from '@/lib/base/errors/refusal'
import { todayIn } from '@/lib/base/text/dates'
import type { PrizePlan } from '@/lib/bunco/prizes'
import type { HouseRules } from '@/lib/bunco/rules'
import { storedPrizePlan, storedRules } from './stored-json'

export type GroupRecord = {
  id: string
  name: string
  timeZone: string
  currency: string
  rules: HouseRules
  prizePlan: PrizePlan
  silenceIsYes: boolean
  storedKb: number
  /** In the group's zone. */
  today: string
}

export const GROUP_FIELDS = {
  id: true,
  name: true,
  timeZone: true,
  currency: true,
  rules: true,
  prizePlan: true,
  silenceIsYes: true,
  storedKb: true,
  suspended: true,
} as const

type GroupRow = Omit<GroupRecord, 'rules' | 'prizePlan' | 'today'> & {
  rules: unknown
  prizePlan: unknown
  suspended: boolean
}

export const GROUP_SUSPENDED = 'This group has been suspended. Its organizer can ask whoever runs this site.'

/** Every way into a group, by a cookie or by any link, comes through here. So this is where a suspended one is shut. */
export function toGroupRecord({ suspended, ...row }: GroupRow): GroupRecord {
  if (suspended) throw new Refusal('suspended', GROUP_SUSPENDED)
  return {
    ...row,
    rules: storedRules.parse(row.rules),
    prizePlan: storedPrizePlan.parse(row.prizePlan),
    today: todayIn(row.timeZone),
  }
}

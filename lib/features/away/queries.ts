import { db, type Transaction } from '@/lib/base/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/base/db/dates'
import { addMonths, type DateRange, monthsBetween } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import type { GroupRecord } from '@/lib/core/records/group'

export type AbsenceRecord = DateRange & { id: string; playerId: string; subId: string | null }

/** Those that are not over, the earliest first. */
export async function readAbsences(
  client: Transaction,
  { id, today }: GroupRecord,
): Promise<AbsenceRecord[]> {
  const rows = await client.absence.findMany({
    where: { groupId: id, to: { gte: toDateColumn(today) } },
    omit: { groupId: true },
    orderBy: { from: 'asc' },
  })
  return rows.map((row) => ({ ...row, from: fromDateColumn(row.from), to: fromDateColumn(row.to) }))
}

export function listAbsences({ group }: Access<'see-group'>): Promise<AbsenceRecord[]> {
  return readAbsences(db(), group)
}

/** This month and the eleven after it, as YYYY-MM. */
export function monthsAhead(today: string): string[] {
  const thisMonth = today.slice(0, 7)
  return monthsBetween(thisMonth, addMonths(thisMonth, 11))
}

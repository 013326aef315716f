import { drawLot } from '@/lib/base/chance'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Prisma } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Author } from '@/lib/core/history/record-history'

export async function refuseTooManyNights(tx: Transaction, groupId: string, more: number): Promise<void> {
  if ((await tx.night.count({ where: { groupId } })) + more > LIMITS.nightsInGroup)
    throw new Refusal(
      'over-limit',
      `A group can have at most ${LIMITS.nightsInGroup.toLocaleString('en')} nights.`,
    )
}

/** Answers with the new nights' ids. The caller holds the group's lock, and sees to their seasons and to `answerAtNewNights`. */
export async function insertNights(
  tx: Transaction,
  author: Author,
  nights: ({ date: string; time: string } & Partial<Omit<Prisma.NightCreateManyInput, 'date'>>)[],
): Promise<string[]> {
  const { groupId, actor } = author
  await refuseTooManyNights(tx, groupId, nights.length)
  const created = await tx.night.createManyAndReturn({
    data: nights.map((night) => ({
      ...night,
      groupId,
      date: toDateColumn(night.date),

      lot: drawLot(),
    })),
    select: { id: true },
  })
  await tx.historyEntry.createMany({
    data: created.map(({ id }) => ({
      groupId,
      nightId: id,
      actor,
      at: now(),
      kind: 'change',
      subject: 'The night',
      after: 'added',
    })),
  })

  return created.map(({ id }) => id)
}

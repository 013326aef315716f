import { DAY_MS, now, nowMs } from '@/lib/base/clock'
import { db, type Transaction } from './client'

const RECEIPT_DAYS = 7

/**
 * One transaction, carried out once for each submission: a repeat gets the first one's result,
 * which must therefore be plain JSON. A refusal rolls its receipt back, so it can be tried again.
 */
export function oncePerSubmission<T>(
  submission: string | null,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  return db().$transaction(async (tx) => {
    if (submission === null) return work(tx)

    // A twin in flight waits at this insert until the first has committed.
    const { count } = await tx.receipt.createMany({
      data: { id: submission, result: {}, createdAt: now() },
      skipDuplicates: true,
    })
    if (count === 0) {
      const { result } = await tx.receipt.findUniqueOrThrow({ where: { id: submission } })
      return (result as { value: T }).value
    }
    const value = await work(tx)
    if (value !== undefined)
      await tx.receipt.update({ where: { id: submission }, data: { result: { value } } })
    return value
  })
}

/** What is kept of forms: the receipts of those that were sent, and those that waited in vain for a yes. */
export async function forgetOldForms(): Promise<void> {
  await db().question.deleteMany({ where: { expiresAt: { lt: now() } } })
  await db().receipt.deleteMany({
    where: { createdAt: { lt: new Date(nowMs() - RECEIPT_DAYS * DAY_MS) } },
  })
}

import { now } from '@/lib/base/clock'
import { db } from './client'

export async function forgetOldQuestions(): Promise<void> {
  await db().question.deleteMany({ where: { expiresAt: { lt: now() } } })
}

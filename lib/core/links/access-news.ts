import type { Transaction } from '@/lib/base/db/client'
import { publish } from '@/lib/base/db/hub'

export function accessTopic(groupId: string): string {
  return `access ${groupId}`
}

/** For any change that may shut someone out. Each of the group's live screens is checked again, and its page is read again. */
export function announceAccessChange(tx: Transaction, groupId: string): Promise<void> {
  return publish(tx, accessTopic(groupId))
}

import type { Transaction } from '@/lib/base/db/client'
import { publish } from '@/lib/base/db/hub'
import type { StoredEvent } from '@/lib/core/records/play-log'

/**
 * `tap` carries the change itself, since re-reading a night for every tap would not keep up. `marks` is a
 * member's own card, and `changed` is anything else.
 */
export type NightNews = { type: 'tap'; event: StoredEvent } | { type: 'marks' | 'changed' }

/** The hub emits it under the night's id. */
export function announce(tx: Transaction, nightId: string, news: NightNews): Promise<void> {
  return publish(tx, nightId, news)
}

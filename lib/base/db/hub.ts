import { EventEmitter } from 'node:events'
import type { Connection } from '@/lib/base/runtime/connection'
import type { Transaction } from './client'

/** Emitted when every listener must start afresh. */
export const GAP = 'gap'
export const NEWS_CHANNEL = 'night_news'

/** Emits what any instance has published, under its topic, in the order in which it was committed. */
export async function openHub({ listen }: Pick<Connection, 'listen'>): Promise<EventEmitter> {
  const hub = new EventEmitter()
  hub.setMaxListeners(0)
  await listen(
    NEWS_CHANNEL,
    (payload) => {
      const [topic, news]: [string, unknown] = JSON.parse(payload)
      hub.emit(topic, news)
    },
    () => hub.emit(GAP),
  )
  return hub
}

/** Postgres delivers it to every instance when the transaction commits, and never if it does not. */
export async function publish(tx: Transaction, topic: string, news?: object): Promise<void> {
  await tx.$executeRaw`SELECT pg_notify(${NEWS_CHANNEL}, ${JSON.stringify([topic, news])})`
}

// Each sending ends as sent, failed or unknown, and only one that was sent counts as having told her.
import { z } from 'zod'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Notice } from '@/lib/base/generated/client'
import type { SiteWay } from '@/lib/core/outbox/letters'
import { storedFacts } from '@/lib/core/told/facts'
import type { Message } from './compose'

const storedTells = z.array(
  z.object({ nightId: z.string(), facts: storedFacts, was: storedFacts.nullable(), asks: z.boolean() }),
)

/** Kept with the notice before it goes, since word of its fate may come to another instance. */
export function tellsOf({ tells = [], takesReply = false }: Message): z.infer<typeof storedTells> {
  return tells.map(({ night, row, told, truth, differences }, index) => ({
    nightId: night.id,
    // Who is away is not mentioned until the last days.
    facts: differences.includes('away')
      ? truth
      : { ...truth, away: told.away.filter((id) => truth.away.includes(id)) },
    was: row ? told : null,
    asks: takesReply && index === 0,
  }))
}

type Sent = Pick<Notice, 'groupId' | 'playerId'> & { tells: unknown }

export async function noteTold({ groupId, playerId, tells }: Sent, way: SiteWay): Promise<void> {
  if (!groupId || !playerId) return
  for (const { nightId, facts, asks } of storedTells.parse(tells ?? [])) {
    const key = { groupId, nightId, playerId }
    const data = { facts, at: now(), ...(asks && { askedFor: facts.date, askedAt: now(), askedBy: way }) }
    const { count } = await db().told.updateMany({ where: key, data })
    if (count === 0 && (await db().night.count({ where: { id: nightId } })) > 0)
      await db().told.createMany({ data: { ...key, ...data }, skipDuplicates: true })
  }
}

/** The night may have changed while she was being told. */
export async function lookAgain(tells: unknown): Promise<void> {
  const ids = storedTells.parse(tells ?? []).map(({ nightId }) => nightId)
  if (ids.length > 0) await db().chase.deleteMany({ where: { nightId: { in: ids } } })
}

/** For a message that was taken and then not delivered. What a later message has told her stands. */
export async function noteNotTold({ groupId, playerId, tells }: Sent): Promise<void> {
  if (!groupId || !playerId) return
  for (const { nightId, facts, was, asks } of storedTells.parse(tells ?? [])) {
    const where = { groupId, nightId, playerId, facts: { equals: facts } }
    if (!was) await db().told.deleteMany({ where })
    else
      await db().told.updateMany({
        where,
        data: { facts: was, ...(asks && { askedFor: null, askedAt: null }) },
      })
  }
}

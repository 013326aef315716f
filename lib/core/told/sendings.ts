// Each sending ends as sent, failed or unknown, and only one that was sent counts as having told her.
import { z } from 'zod'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Notice, Told, Way } from '@/lib/base/generated/client'
import { afterTelling, differencesIn, storedFacts, whereAgreeing } from './facts'
import { type Knowledge, type ToldKey, writeTold } from './told'

const storedTells = z.array(
  z.object({ nightId: z.string(), facts: storedFacts, was: storedFacts.nullable(), asks: z.boolean() }),
)
type Tell = z.infer<typeof storedTells>[number]

/** Kept with the notice before it goes, since word of its fate may come to another instance. Only the first night is asked about. */
export function tellsOf(nights: Knowledge[], asks: boolean): Tell[] {
  return nights.map(({ night, row, told, truth, differences }, index) => ({
    nightId: night.id,
    facts: {
      ...afterTelling({ told, truth }),
      // Who is away is not mentioned until the last days.
      ...(!differences.includes('away') && { away: told.away.filter((id) => truth.away.includes(id)) }),
    },
    was: row ? told : null,
    asks: asks && index === 0,
  }))
}

type Sending = Pick<Notice, 'groupId' | 'playerId'> & { tells: unknown }

const tellsIn = ({ tells }: Pick<Sending, 'tells'>): Tell[] => storedTells.parse(tells ?? [])

/** Leaves out any night that has been deleted since. Each is then looked at again, as it may have changed meanwhile. */
async function forEachNight(
  sending: Sending,
  note: (key: ToldKey, tell: Tell, row: Told | undefined) => Promise<unknown>,
): Promise<void> {
  const { groupId, playerId } = sending
  if (!groupId || !playerId) return
  for (const tell of tellsIn(sending)) {
    const { nightId } = tell
    const night = await db().night.findUnique({
      where: { id: nightId },
      select: { told: { where: { playerId } } },
    })
    if (night) await note({ groupId, nightId, playerId }, tell, night.told[0])
    await db().chase.deleteMany({ where: { nightId } })
  }
}

export function noteTold(sending: Sending, way: Way): Promise<void> {
  return forEachNight(sending, (key, { facts, asks }) =>
    writeTold(db(), key, {
      facts,
      at: now(),
      ...(asks && { askedFor: facts.date, askedAt: now(), askedBy: way }),
    }),
  )
}

/** She is told again, and is also put right if these facts change. */
export function noteMaybeTold(sending: Sending): Promise<void> {
  return forEachNight(sending, (key, { facts }, row) => {
    if (!row) return writeTold(db(), key, { facts })
    const maybe = whereAgreeing(facts, storedFacts.parse(row.facts), storedFacts.parse(row.maybe))
    return db().told.updateMany({ where: key, data: { maybe } })
  })
}

/** For a message that was taken and then not delivered. What a later message has told her stands. */
export function noteNotTold(sending: Sending): Promise<void> {
  return forEachNight(sending, async (key, { facts, was, asks }, row) => {
    if (!was) return db().told.deleteMany({ where: { ...key, facts: { equals: facts } } })
    const data = { facts: whereAgreeing(storedFacts.parse(row?.facts ?? {}), facts, was) }
    return db().told.updateMany({
      where: key,
      data: { ...data, ...(asks && { askedFor: null, askedAt: null }) },
    })
  })
}

/** Whether there is more to say of this night than the sending tried to. */
export function isOvertaken(sending: Sending, { night, truth, differences }: Knowledge): boolean {
  const { facts } = tellsIn(sending).find(({ nightId }) => nightId === night.id) ?? {}
  return !facts || differencesIn({ ...truth, ...facts }, truth, differences.includes('away')).length > 0
}

export function asksForAnswer(sending: Sending): boolean {
  return tellsIn(sending).some(({ asks }) => asks)
}

/** Her own answer since shows that a message which asked for one has come. */
export async function hasAnsweredSince(sending: Sending, sentAt: Date): Promise<boolean> {
  const nightId = { in: tellsIn(sending).flatMap(({ nightId, asks }) => (asks ? nightId : [])) }
  const where = { nightId, playerId: sending.playerId ?? '', isSecondhand: false, at: { gte: sentAt } }
  return (await db().answer.count({ where })) > 0
}

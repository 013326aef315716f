import { randomBelow } from '@/lib/base/chance'
import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Draw } from '@/lib/base/generated/client'
import { LIMITS } from '@/lib/base/settings/limits'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { nameIn, type NightRecord, presentAt } from '@/lib/core/records/night'
import { requireSignUp } from './places'

type Hostess = NightAccess<'record-night'>

/** Any change takes the last winner off the big screen. */
function changeDraws(
  access: Hostess,
  work: (tx: Transaction, night: NightRecord) => Promise<void>,
): Promise<void> {
  return changeNight(access, ['open', 'closed'], async (tx, night) => {
    requireSignUp(night)
    await tx.draw.updateMany({
      where: { groupId: night.groupId, nightId: night.id },
      data: { onScreen: false },
    })
    await work(tx, night)
  })
}

/** From everyone who is here, whatever she has won already. */
async function pickFromHat(
  tx: Transaction,
  access: Hostess,
  night: NightRecord,
  prize: string,
): Promise<void> {
  const where = { groupId: night.groupId, nightId: night.id }
  const earlier = await tx.draw.findMany({ where })
  if (earlier.length >= LIMITS.draws)
    throw new Refusal('over-limit', `A night can have at most ${LIMITS.draws} draws.`)
  const hat = presentAt(night).filter(
    (id) => !earlier.some(({ winnerId, hadLeft }) => hadLeft && winnerId === id),
  )
  const winnerId = hat[randomBelow(Math.max(1, hat.length))]
  if (!winnerId) throw new Refusal('too-few', 'Nobody is checked in to draw from.')
  await tx.draw.create({ data: { ...where, prize, winnerId } })
  await recordHistory(tx, access, {
    subject: prize,
    after: `${nameIn(night, winnerId)}, drawn from ${hat.length}`,
  })
}

export function drawWinner(access: Hostess, prize: string): Promise<void> {
  return changeDraws(access, (tx, night) => pickFromHat(tx, access, night, prize))
}

/** For when the winner has left. She is out of the hat for the rest of the night. */
export function redraw(access: Hostess, id: string): Promise<void> {
  return changeDraws(access, async (tx, night) => {
    const draw = await tx.draw.findFirst({
      where: { groupId: night.groupId, nightId: night.id, id, hadLeft: false },
    })
    if (!draw) throw new Refusal('changed', 'That has just been drawn again.')
    access.ask?.({
      title: `Has ${nameIn(night, draw.winnerId)} left?`,
      consequences: [`${draw.prize} is drawn again, and she is out of the hat for the rest of the night.`],
      yes: 'Yes, draw again',
    })
    await tx.draw.update({ where: { id }, data: { hadLeft: true } })
    await pickFromHat(tx, access, night, draw.prize)
  })
}

export function clearScreen(access: Hostess): Promise<void> {
  return changeDraws(access, async () => {})
}

export type DrawRecord = Pick<Draw, 'id' | 'prize' | 'hadLeft' | 'onScreen'> & { winner: Person }

/** Latest first. */
export function listDraws({
  groupId,
  nightId,
}: NightAccess<'record-night' | 'see-night'>): Promise<DrawRecord[]> {
  return db().draw.findMany({
    where: { groupId, nightId },
    select: { id: true, prize: true, hadLeft: true, onScreen: true, winner: { select: PERSON_FIELDS } },
    orderBy: { id: 'desc' },
  })
}

import { randomUUID } from 'node:crypto'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { rulingKey } from '@/lib/bunco/disagreements'
import type { NightAccess } from '@/lib/core/access/access'
import { attendeeKey, changeNight } from '@/lib/core/changes/change-night'
import { appendEvents } from '@/lib/core/changes/play-log'
import { storeDecision } from '@/lib/core/changes/store-decision'
import { writeTraveler } from '@/lib/core/changes/traveler'
import { recordHistory } from '@/lib/core/history/record-history'
import type { NightRecord } from '@/lib/core/records/night'
import { type Dispute, disputesAt, totalsTaking } from './disputes'
import { ANSWERS, questionFor } from './questions'
import { keepResult, settleSeats } from './table-rulings'
import { writeTotals } from './totals'

async function ruleOnFigure(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  { attendee, figure, accounts }: Extract<Dispute, { kind: 'figure' }>,
  answer: string,
): Promise<void> {
  const overruled = accounts.filter(({ value }) => value !== answer)
  await tx.attendee.updateMany({
    where: attendeeKey(night, attendee.player.id),
    data: { rulings: { push: overruled.map(({ value }) => rulingKey(figure, answer, value)) } },
  })
  const taken = accounts.slice(1).find(({ value }) => value === answer)
  if (!taken) return
  const totals = {
    ...totalsTaking(attendee, figure, taken, night.rounds),
    version: attendee.saved.hostess?.version ?? 0,
  }
  await writeTotals(tx, access, night, 'hostess', { [attendee.player.id]: totals })
}

async function carryOut(
  tx: Transaction,
  access: NightAccess,
  night: NightRecord,
  dispute: Dispute,
  answer: string,
): Promise<unknown> {
  switch (dispute.kind) {
    case 'figure':
      return ruleOnFigure(tx, access, night, dispute, answer)
    case 'clash':
      return keepResult(tx, access, night, dispute, answer)
    case 'seats':
      return settleSeats(tx, access, night, dispute, answer === ANSWERS.phone)
    case 'twin': {
      const { id: of, round, table } = dispute.twin
      const kind = answer === ANSWERS.once ? 'undo' : 'confirm'
      return appendEvents(tx, access, [{ id: randomUUID(), round, table, kind, of }])
    }
    case 'holder':
      return writeTraveler(tx, access, night, answer === ANSWERS.nobody ? null : answer)
    case 'winner': {
      const upheld = { kind: 'announced', winners: dispute.announced, upheld: true } as const
      return storeDecision(tx, night, dispute.prize.id, answer === ANSWERS.named ? upheld : undefined)
    }
  }
}

/** The hostess's answer to the question with this key. */
export function settleDispute(
  access: NightAccess<'record-night'>,
  key: string,
  answer: string,
): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const asked = disputesAt(night)
      .map((dispute) => ({ dispute, ...questionFor(dispute, night) }))
      .find((question) => question.key === key)
    const chosen = asked?.answers.find(({ value }) => value === answer)
    if (!asked || !chosen) throw new Refusal('changed', 'That has just changed. Have another look.')
    await recordHistory(tx, access, { subject: asked.text.replace(/\?$/, ''), after: chosen.label })
    await carryOut(tx, access, night, asked.dispute, answer)
  })
}

// A hostess can't host. She names the next one, or asks who can take her night.
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatDate } from '@/lib/base/text/dates'
import { monthOf } from '@/lib/bunco/dates'
import {
  type LinkProof,
  type NightAccess,
  type NightProof,
  ownPlayerId,
  type Proof,
  reachingNight,
} from '@/lib/core/access/access'
import { changeNightAndGroup, lockNight } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { isStillToPlay, membersAt, type NightRecord } from '@/lib/core/records/night'
import {
  coHostessesOf,
  isTurnAtHosting,
  type NightSummary,
  readSummaries,
  UNFINISHED,
} from '@/lib/core/records/night-summary'
import { keepKnowledge } from '@/lib/core/told/told'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'
import type { HandOver } from './schema'

/** Every member is taken to have known whose night it was, so that each gets the news and its question. */
export async function giveUpNight(tx: Transaction, access: NightProof, night: NightRecord): Promise<void> {
  await keepKnowledge(
    tx,
    access.group,
    night,
    membersAt(night).map(({ id }) => id),
  )
  await reviseNight(tx, access, night, { hostIds: [], givenUpById: night.hosts[0]?.id })
}

/**
 * The giver gets the taker's next turn on which the giver is free, so that neither hosts more than her share.
 * Where there is none, the next plan evens it out.
 */
async function tradeTurns(
  tx: Transaction,
  access: NightProof & Proof<'run-night' | 'offer-to-host' | 'answer-invitation'>,
  night: NightSummary,
  { giverId, takerId }: { giverId: string; takerId: string },
  say: (consequence: string) => void,
): Promise<void> {
  const giver = await tx.player.findFirst({
    where: { groupId: night.groupId, id: giverId, role: 'member', retiredAt: null, excused: false },
  })
  if (!giver || giverId === takerId || !isTurnAtHosting(night)) return
  const later = await readSummaries(tx, access.group, {
    date: { gt: toDateColumn(night.date) },
    status: 'planned',
    hosts: { some: { playerId: takerId, lead: true } },
    attendees: { none: { playerId: giverId, playing: false } },
  })
  const turn = later.find(
    (each) => isTurnAtHosting(each) && !giver.blockedMonths.includes(monthOf(each.date)),
  )
  if (!turn) return
  const atTurn = reachingNight(access, turn.id)
  const locked = await lockNight(tx, atTurn)
  // Both get news of it, though the night may be months away.
  await keepKnowledge(tx, access.group, locked, [giverId, takerId])
  await reviseNight(tx, atTurn, locked, { hostIds: [giverId, ...coHostessesOf(turn)] })
  say(
    `To keep the turns fair, ${giver.name} will host on ${formatDate(turn.date, 'day')}, in place of ${turn.hosts[0]?.name}.`,
  )
}

/** By the hostess, or by an organizer for her. With no `hostessId` the members are asked, and with her own it stays at her place. */
export function handOver(
  access: NightAccess<'run-night'>,
  { hostessId, isComing, tradesTurns }: HandOver,
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const giverId = night.hosts[0]?.id ?? night.givenUpById
    if (!giverId || (access.accountId === null && giverId !== access.playerId))
      throw new Refusal('not-hers', 'You are no longer this night’s hostess.')
    const question = { title: 'Hand the night over?', yes: 'Yes, hand it over' }
    await withConsequences(tx, access, question, async (say) => {
      if (!hostessId) await giveUpNight(tx, access, night)
      else if (hostessId !== giverId) {
        await reviseNight(tx, access, night, { hostIds: [hostessId, ...coHostessesOf(night)] })
        if (tradesTurns) await tradeTurns(tx, access, night, { giverId, takerId: hostessId }, say)
      }
      if (night.hosts[0] && (!isComing || hostessId === giverId))
        await writeAttendee(tx, access, night, await candidate(tx, night, giverId), null)
    })
  })
}

/** For a member who offers. Where the night had been given up, she trades turns with whoever gave it up. */
export function offerHosting(
  tx: Transaction,
  access: NightAccess<'offer-to-host'> | LinkProof<'answer-invitation'>,
  night: NightRecord,
  hostIds: string[],
): Promise<void> {
  const giverId = night.givenUpById
  const question = {
    title: 'Host this night?',
    yes: 'Yes, I’ll host',
    nightIds: giverId ? undefined : [night.id],
  }
  return withConsequences(tx, access, question, async (say) => {
    await reviseNight(tx, access, night, { hostIds })
    if (giverId) await tradeTurns(tx, access, night, { giverId, takerId: ownPlayerId(access) }, say)
  })
}

/** Answers take turns at the group's lock, so the first yes has it. */
export function takeNightOver(
  access: NightAccess<'offer-to-host'> | LinkProof<'answer-invitation'>,
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const [hostess] = night.hosts
    if (hostess) throw new Refusal('taken', `Thank you! ${hostess.name} has just taken this night.`)
    if (!night.givenUpById || !isStillToPlay(night, access.group.today))
      throw new Refusal('too-late', 'It’s too late for that. Ask your organizer.')
    await offerHosting(tx, access, night, [ownPlayerId(access)])
  })
}

import { randomBelow } from '@/lib/base/chance'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Decision } from '@/lib/bunco/prizes'
import type { Outcome, Settlement } from '@/lib/bunco/settle'
import type { NightAccess } from '@/lib/core/access/access'
import { notingChampions } from '@/lib/core/changes/champions'
import {
  attendeeKey,
  changeNight,
  changeNightAndGroup,
  requireAttendee,
  startScoring,
} from '@/lib/core/changes/change-night'
import { passKitOn } from '@/lib/core/changes/kit'
import { storeTableCards } from '@/lib/core/changes/play-log'
import { storeDecision } from '@/lib/core/changes/store-decision'
import { type Author, recordHistory } from '@/lib/core/history/record-history'
import type { NightRecord } from '@/lib/core/records/night'
import { type Contest, settlementOf } from '@/lib/core/records/night-results'
import { CHOICES, maySplitTravelerWith } from './choices'
import { type ClosingReview, reviewClosing, whatStopsClosing } from './review'
import type { DecisionInput } from './schema'
import { decisionChange } from './words'

const CHANGED = 'The cards have changed. Have another look, then choose again.'

function decisionFor(outcome: Outcome, choice: string, contest: Contest): Decision {
  const { prize, between, share, status, byName } = outcome
  if (maySplitTravelerWith(outcome, contest).some(({ id }) => id === choice))
    return { kind: 'split', between: [...between, choice].sort() }
  if (byName) {
    if (choice === CHOICES.nobody) return { kind: 'named', winner: null }
    if (between.includes(choice)) return { kind: 'named', winner: choice }
  } else if (between.length > 1 && !['held', 'pooled', 'announced'].includes(status)) {
    if (choice === CHOICES.split && share !== null) return { kind: 'split', between }
    // Two people drawing at once must not draw twice.
    if (choice === CHOICES.random && status !== 'waiting')
      throw new Refusal('changed', 'That has just been settled.')
    const winner =
      choice === CHOICES.random
        ? between[randomBelow(between.length)]
        : between.find((player) => player === choice)
    if (winner) return { kind: prize.category === 'draw' ? 'draw' : 'roll-off', winner, between }
  }
  throw new Refusal('changed', CHANGED)
}

/** The hostess's choice as a decision, or undefined for an undo, with its history written. */
export async function decide(
  tx: Transaction,
  author: Author,
  contest: Contest,
  { outcomes }: Settlement,
  { prizeId, choice, between }: DecisionInput,
): Promise<Decision | undefined> {
  const outcome = outcomes.find(({ prize }) => prize.id === prizeId)
  if (outcome?.between.join() !== between) throw new Refusal('changed', CHANGED)
  const decision = choice === CHOICES.undo ? undefined : decisionFor(outcome, choice, contest)
  await recordHistory(tx, author, decisionChange(contest, outcome.prize, decision))
  return decision
}

export function writeDecision(access: NightAccess<'record-night'>, input: DecisionInput): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const decision = await decide(tx, access, night, settlementOf(night), input)

    await startScoring(tx, night)
    await storeDecision(tx, night, input.prizeId, decision)
  })
}

export function acceptPartCard(access: NightAccess<'record-night'>, playerId: string): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const { player } = requireAttendee(night, playerId)
    await startScoring(tx, night)
    await tx.attendee.updateMany({ where: attendeeKey(night, playerId), data: { playedPart: true } })
    await recordHistory(tx, access, { subject: `${player.name}’s card`, after: 'accepted as it is' })
  })
}

/** The caller holds the group's lock and the night's, and has found nothing that stops it. */
export async function storeClosed(
  tx: Transaction,
  access: NightAccess<'record-night'>,
  night: NightRecord,
  { verdict, warnings }: ClosingReview,
): Promise<void> {
  await tx.subRequest.deleteMany({ where: { nightId: night.id, attendee: null } })
  if (night.round > 0) await storeTableCards(tx, night)
  // Forget which phone did what, so that signing out a phone that picked the wrong name cannot change a closed night.
  const fund = await tx.collection.findFirst({ where: { groupId: night.groupId, nightId: night.id } })
  await tx.linkWrite.deleteMany({
    where: { groupId: night.groupId, rowId: { in: [night.id, fund?.id ?? ''] } },
  })
  // A correction months later does not move the kit.
  if (!night.reopened) await passKitOn(tx, access.group, night)
  await recordHistory(
    tx,
    access,
    { subject: 'The cards', after: `${verdict.title}. ${verdict.reasons.join(' ')}` },
    ...warnings.map((warning) => ({ subject: 'Warning accepted', after: warning })),
    { subject: 'The night', before: 'open', after: 'closed' },
  )
  await notingChampions(tx, access, [night.date], () =>
    // The scorekeeper's job ends here: only the hostess corrects a reopened night.
    tx.night.update({
      where: { id: night.id },
      data: { status: 'closed', reopened: false, scorekeeperId: null },
    }),
  )
}

/** `seen` is the fingerprint on the hostess's page, so that a night never closes on winners that she has not seen. */
export function finishNight(access: NightAccess<'record-night'>, seen: string): Promise<void> {
  return changeNightAndGroup(access, ['open'], async (tx, night) => {
    const review = reviewClosing(night)
    const stop = whatStopsClosing(night, review)
    if (stop) throw new Refusal('needs-answer', stop)
    if (seen !== review.fingerprint)
      throw new Refusal('changed', 'Something changed just now. Check the winners, then close the night.')
    await storeClosed(tx, access, night, review)
  })
}

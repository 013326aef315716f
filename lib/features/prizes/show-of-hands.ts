import { Refusal } from '@/lib/base/errors/refusal'
import { canBeShared, isSecondTraveler, type Prize, type PrizePlan } from '@/lib/bunco/prizes'
import { excludes, type Outcome } from '@/lib/bunco/settle'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNightAndGroup, lockNight, startScoring } from '@/lib/core/changes/change-night'
import { storeDecision } from '@/lib/core/changes/store-decision'
import { writeTraveler } from '@/lib/core/changes/traveler'
import { recordHistory } from '@/lib/core/history/record-history'
import { nameIn, type NightRecord } from '@/lib/core/records/night'
import { potOf, settlementOf } from '@/lib/core/records/night-results'
import { CHOICES } from './choices'
import { storeClosed } from './mutations'
import { reviewClosing, whatStopsClosing } from './review'
import type { ShowOfHands } from './schema'
import { decisionChange } from './words'

function fieldOf({ id }: Prize): string {
  return `winners.${id}`
}

function winnersOf(prize: Prize, plan: PrizePlan, ticked: string[] = []): string[] {
  if (ticked.length === 0) throw new Refusal('needs-answer', 'Tick the winner, or “No one”.', fieldOf(prize))
  const winners = ticked.filter((choice) => choice !== CHOICES.nobody).sort()
  if (winners.length > 0 && winners.length < ticked.length)
    throw new Refusal('against-rules', 'Tick a winner or “No one”, and not both.', fieldOf(prize))
  if (winners.length > 1 && prize.category === 'traveler' && !canBeShared(prize, plan))
    throw new Refusal('against-rules', 'Only one player can be holding it.', fieldOf(prize))
  return winners
}

/** A show of hands still goes by the house's rules. A draw may be from everyone, as a door prize is. */
function refuseAgainstRules(night: NightRecord, outcome: Outcome, earlier: Outcome[]): void {
  const { prize, status, winners, share } = outcome
  if (status === 'pooled') return
  const decision = night.decisions[prize.id]
  if (decision?.kind === 'announced' && decision.winners.length > winners.length)
    throw new Refusal(
      'not-playing',
      'Someone you ticked isn’t playing, or can’t win a prize.',
      fieldOf(prize),
    )
  if (winners.length > 1 && share === null)
    throw new Refusal(
      'against-rules',
      'This prize can’t be shared. Roll off, and tick who wins.',
      fieldOf(prize),
    )
  for (const other of prize.category === 'draw' ? [] : earlier) {
    const twice = winners.find((player) => other.winners.includes(player))
    if (twice && excludes(other.prize, prize, night.prizePlan))
      throw new Refusal(
        'against-rules',
        `${nameIn(night, twice)} has won ${other.prize.name}, so she is out of this one.`,
        fieldOf(prize),
      )
  }
}

/** Records each prize's winners, and closes the night. False when it stays open, since there is something to ask first. */
export function closeByShowOfHands(
  access: NightAccess<'record-night'>,
  { winners, pot }: ShowOfHands,
): Promise<boolean> {
  return changeNightAndGroup(access, ['open'], async (tx, before) => {
    if (before.attendees.length < 2)
      throw new Refusal('too-few', 'It takes two to play. Tick who came first.')
    if (pot !== potOf(before))
      throw new Refusal('changed', 'The pot has just changed. Check the amounts, then close the night.')
    await startScoring(tx, before)
    await tx.night.update({ where: { id: before.id }, data: { winnersNamed: true } })
    const { prizes } = before.prizePlan
    for (const prize of prizes) {
      const decision = {
        kind: 'announced',
        winners: winnersOf(prize, before.prizePlan, winners[prize.id]),
        upheld: false,
      } as const
      await storeDecision(tx, before, prize.id, decision)
      await recordHistory(tx, access, decisionChange(before, prize, decision))
    }

    const named = await lockNight(tx, access)
    const { outcomes } = settlementOf(named)
    outcomes.forEach((outcome, index) => refuseAgainstRules(named, outcome, outcomes.slice(0, index)))
    const traveler = outcomes.find(
      ({ prize }) => prize.category === 'traveler' && !isSecondTraveler(prize, prizes),
    )
    if (traveler) await writeTraveler(tx, access, named, traveler.winners[0] ?? null)

    const night = await lockNight(tx, access)
    const review = reviewClosing(night)
    if (whatStopsClosing(night, review) || review.warnings.length > 0) return false
    await storeClosed(tx, access, night, review)
    return true
  })
}

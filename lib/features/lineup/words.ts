import { listed } from '@/lib/base/text/words'
import { isBlank } from '@/lib/bunco/cards'
import { COUNTS } from '@/lib/bunco/rules'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { cardAt } from '@/lib/core/records/night-results'
import { describeScore } from '@/lib/core/words/cards'

/** "Ann has a card (5 wins, 3 losses) and the Traveling Cow." Null when taking her off the list would lose nothing. */
export function describeCardAndPrizes(night: NightRecord, playerId: string): string | null {
  const attendee = attendeeOf(night, playerId)
  if (!attendee) return null
  const card = cardAt(attendee, night.rounds)
  const wasNamed = night.prizePlan.prizes.filter(({ id }) => {
    const decision = night.decisions[id]
    return decision?.kind === 'announced' && decision.winners.includes(playerId)
  })
  const things = [
    ...(!isBlank(card) || COUNTS.some((count) => card[count]) ? [`a card (${describeScore(card)})`] : []),
    ...(night.traveler === playerId ? [`the ${night.rules.travelerName}`] : []),
    ...wasNamed.filter(({ category }) => category !== 'traveler').map(({ name }) => `the ${name} prize`),
  ]
  return things.length > 0 ? `${attendee.player.name} has ${listed(things)}.` : null
}

import { formatMoney } from '@/lib/base/text/money'
import { counted } from '@/lib/base/text/words'
import { prizesForPot, variesWithPot } from '@/lib/bunco/payouts'
import type { PrizePlan } from '@/lib/bunco/prizes'
import type { GroupRecord } from '@/lib/core/records/group'
import type { NightRecord } from '@/lib/core/records/night'
import { potOf, countBuyIns } from '@/lib/core/records/night-results'

/**
 * What is played for right now. Whatever names a prize's amount before it is won takes it from here: `plan` has the
 * amounts that the settling will pay for this head count, and `basis` says so where they depend on it.
 */
export type PrizeTerms = { plan: PrizePlan; currency: string; pot: number; basis: string | null }

function termsFor(
  plan: PrizePlan,
  currency: string,
  players: number,
  pot: number,
  buyIns: number,
): PrizeTerms {
  const basis = `These amounts are for ${counted(players, 'player')} and a ${formatMoney(pot, currency)} pot. They change with who comes.`
  return {
    plan: { ...plan, prizes: prizesForPot(plan, pot, buyIns) },
    currency,
    pot,
    basis: variesWithPot(plan) ? basis : null,
  }
}

export function termsAt(night: NightRecord): PrizeTerms {
  return termsFor(night.prizePlan, night.currency, night.attendees.length, potOf(night), countBuyIns(night))
}

/** For a night that every member comes to. */
export function usualTerms({ prizePlan, currency }: GroupRecord, members: number): PrizeTerms {
  return termsFor(prizePlan, currency, members, members * prizePlan.buyIn, members)
}

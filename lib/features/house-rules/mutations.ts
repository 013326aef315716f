import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { needsTraveler, type PrizePlan } from '@/lib/bunco/prizes'
import type { HouseRules } from '@/lib/bunco/rules'
import type { Access, NightAccess, NightProof, Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNight, lockNight, requireGame } from '@/lib/core/changes/change-night'
import { dropOwnRules, hasTakenMoney } from '@/lib/core/changes/revise-night'
import { seatNextRound } from '@/lib/core/changes/rounds'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { storedPrizePlan, storedRules } from '@/lib/core/records/stored-json'
import { prizePlanFormValues, rulesFormValues } from './form-values'
import { describePrizePlan, describeRules } from './words'

type House = { rules: HouseRules; prizePlan: PrizePlan }

/** `form` is the page that it was typed on. A preset has none, and replaces whatever is there. */
export type HouseChange = Partial<House> & { form?: 'rules' | 'prizes' }

/** A prize that is named after the traveler follows its new name. */
function withTravelerRenamed({ rules, prizePlan }: House, name: string): PrizePlan {
  const prizes = prizePlan.prizes.map((prize) =>
    needsTraveler(prize) && prize.name === rules.travelerName ? { ...prize, name } : prize,
  )
  return { ...prizePlan, prizes }
}

async function revise(tx: Transaction, access: Proof, before: House, change: HouseChange): Promise<House> {
  if (change.form === 'rules') mergeWithStored(rulesFormValues(before.rules))
  if (change.form === 'prizes') mergeWithStored(prizePlanFormValues(before.prizePlan, access.group.currency))
  const rules = change.rules ?? before.rules
  const plan = change.prizePlan ?? withTravelerRenamed(before, rules.travelerName)
  // What is set aside is changed with its collection, and not on these forms.
  const after = { rules, prizePlan: { ...plan, setAside: before.prizePlan.setAside } }
  const orphan = after.rules.traveler === 'none' && after.prizePlan.prizes.find(needsTraveler)
  if (orphan) {
    throw change.form === 'rules'
      ? new Refusal(
          'needs-traveler',
          `The “${orphan.name}” prize needs a traveler. Take it off the prize list first.`,
          'traveler',
        )
      : new Refusal(
          'needs-traveler',
          'The house rules have no traveler. Add one there first.',
          `prizes.${orphan.id}.category`,
        )
  }
  const described = ({ rules, prizePlan }: House): Record<string, string> => ({
    ...describeRules(rules),
    ...describePrizePlan(prizePlan, access.group.currency),
  })
  await recordHistory(tx, access, ...changesBetween(described(before), described(after)))
  return after
}

/** Nights that have their own copy are not touched. */
export function reviseGroupRules(access: Access<'manage-group'>, change: HouseChange): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    await tx.group.update({ where: { id: group.id }, data: await revise(tx, access, group, change) })
  })
}

/** From then on the night has its own copy of both the rules and the prizes. */
export function reviseNightRules(access: NightAccess<'run-night'>, change: HouseChange): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    requireGame(night)
    const house = await revise(tx, access, night, change)
    if (night.round > 0 && house.rules.partners !== night.rules.partners)
      throw new Refusal('game-begun', 'The seats have been drawn, so this can’t change now.', 'partners')
    const roundsPlayed = house.rules.rounds === night.rules.rounds ? undefined : null
    if (roundsPlayed === null && house.rules.rounds < night.round - 1)
      throw new Refusal('game-begun', `The tables have played ${night.round - 1} rounds already.`, 'rounds')
    await tx.night.update({ where: { id: night.id }, data: { ...house, roundsPlayed } })
    const { rules, prizePlan, hasOwnRules } = night
    await noteWrite(tx, access, 'rules', night.id, { house: { rules, prizePlan, hasOwnRules } })
    if (roundsPlayed === null) await seatNextRound(tx, { ...night, ...house, rounds: house.rules.rounds })

    // A decision was about one prize in one category, and does not carry over to another.
    const gone = night.prizePlan.prizes.filter(
      ({ id, category }) =>
        !house.prizePlan.prizes.some((prize) => prize.id === id && prize.category === category),
    )
    await tx.decision.deleteMany({
      where: { groupId: night.groupId, nightId: night.id, prizeId: { in: gone.map(({ id }) => id) } },
    })
  })
}

export type EarlierHouse = House & { hasOwnRules: boolean }

/** A night that followed the group's rules does so again, unless it has taken money since. */
export async function putRulesBack(tx: Transaction, access: NightProof, was: EarlierHouse): Promise<void> {
  const night = await lockNight(tx, access)
  const earlier = { rules: storedRules.parse(was.rules), prizePlan: storedPrizePlan.parse(was.prizePlan) }
  const house = await revise(tx, access, night, earlier)
  if (was.hasOwnRules || (await hasTakenMoney(tx, night)))
    await tx.night.update({ where: { id: night.id }, data: house })
  else await dropOwnRules(tx, night.id)
}

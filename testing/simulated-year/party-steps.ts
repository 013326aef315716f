// A party is paid for from the kitty and moved, and its costs go with it.
import { expect } from 'vitest'
import { createOtherEntry } from '@/lib/features/kitty/other-money'
import { listOtherEntries } from '@/lib/features/kitty/queries'
import { daysAfter, spendFromKitty, sum } from './model'

/** At lunchtime, so that it never clashes with a game. */
async function spendOnParty(year, howMuch) {
  const { model, group, pick, say } = year
  if (!model.party) {
    model.party = { date: daysAfter(model.today, 10), cost: 0 }
    say(`A party is planned for ${model.party.date}.`)
    year.party = await group.addNight(model.party.date, { kind: 'party', time: '12:00', hostessId: null })
  }
  const amount = pick([800, 4000], howMuch)
  say(`${amount} is spent on the party.`)
  await createOtherEntry(await group.manage(), { amount: -amount, note: 'The party', nightId: year.party.id })
  spendFromKitty(model, amount)
  model.party.cost += amount
}

async function moveParty({ model, party, pick, say }, howFar) {
  if (!party) return
  model.party.date = daysAfter(model.party.date, pick([-1, 1, 7], howFar))
  say(`The party is moved to ${model.party.date}.`)
  await party.change({ date: model.party.date, hostessId: null })
}

async function checkCosts({ model, group, party }) {
  if (!party) return
  const entries = await listOtherEntries(await group.member(), party.id)
  const costs = entries.filter(({ nightDate }) => nightDate === model.party.date)
  expect(sum(costs.map(({ amount }) => -amount)), 'what the party has cost').toBe(model.party.cost)
}

export const PARTY = {
  steps: { spendOnParty: [2, spendOnParty], moveParty: [2, moveParty] },
  check: checkCosts,
}

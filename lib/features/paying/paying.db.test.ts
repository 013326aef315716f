import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorize, holderProofAt } from '@/lib/core/access/access'
import { openLink } from '@/lib/core/links/open-link'
import { takePartPayment } from '@/lib/features/kitty/mutations'
import { findKitty } from '@/lib/features/kitty/queries'
import { writeSeasonEnd, writeSeasonPrizes } from '@/lib/features/seasons/mutations'
import { listSeasons } from '@/lib/features/seasons/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { mailedToken } from '@/testing/links'
import { refused } from '@/testing/refused'
import { stepAtNight, stepInSeason, writeTreasurer } from './mutations'
import { findMoneyDue, listOwnDebtsAt, listOwnTransfers } from './queries'

let group, night

const cash = async () => (await findKitty(await group.member())).cash
const described = (transfers) =>
  transfers.map(
    ({ from, to, amount, claim }) =>
      `${from.name} to ${to.name} ${Math.abs(amount)}${claim ? ' claimed' : ''}`,
  )
const onPageOf = async (name) => described(await night.transfersOf(name))

beforeEach(async () => {
  group = await makeGroup()
  night = await group.addNight()
  await group.givePayNames('Ann', { venmo: 'Ann-Park' })
})

test('a claim is not cash until the collector confirms it', async () => {
  expect([await onPageOf('Bea'), await onPageOf('Ann')]).toEqual([['Bea to Ann 500'], []])
  await night.pay('Bea', 'paid')
  expect([await cash(), await onPageOf('Ann')]).toEqual([0, ['Bea to Ann 500 claimed']])
  await expect(night.pay('Bea', 'arrived')).rejects.toThrow(refused('no-access'))
  await night.pay('Ann', 'arrived')
  expect([await cash(), await onPageOf('Bea'), await onPageOf('Ann')]).toEqual([500, [], []])
})

test('either can say that it was not paid, and nobody else can say anything', async () => {
  const step = { kind: 'buy-in', playerId: group.ids.Bea, amount: 500, step: 'paid' }
  await expect(stepAtNight(await night.access('settle-own-money', 'Cat'), step)).rejects.toThrow(
    refused('no-access'),
  )
  for (const name of ['Bea', 'Ann']) {
    await night.pay('Bea', 'paid')
    await night.pay(name, 'not-paid')
    expect([await cash(), await onPageOf('Bea')]).toEqual([0, ['Bea to Ann 500']])
  }
})

test('a tick at the door answers the claim, so it is never counted twice, and an untick brings it back', async () => {
  await night.pay('Bea', 'paid')
  await night.settle('buy-ins', 'Bea')
  const step = { kind: 'buy-in', playerId: group.ids.Bea, amount: 500, step: 'arrived' }
  await expect(stepAtNight(await night.access('settle-own-money', 'Ann'), step)).rejects.toThrow(
    refused('changed'),
  )
  await night.settle('buy-ins', 'Bea', true)
  expect([await cash(), await onPageOf('Bea')]).toEqual([0, ['Bea to Ann 500 claimed']])
})

test('a part payment answers it too', async () => {
  await night.pay('Bea', 'paid')
  await takePartPayment(await night.access('record-night'), group.ids.Bea, 300)
  expect(await onPageOf('Bea')).toEqual(['Bea to Ann 200'])
})

test('money that was sent for a night that is then cancelled is still confirmed, and owed back', async () => {
  await group.givePayNames('Bea', { venmo: 'Bea' })
  await night.pay('Bea', 'paid')
  await night.move('cancel')
  await night.pay('Ann', 'arrived')
  expect(await onPageOf('Ann')).toEqual(['Ann to Bea 500'])
})

test('the collector’s own link shows nobody else’s money', async () => {
  await night.pay('Bea', 'paid')
  const byLink = async (name) => {
    const player = await db().player.findFirst({ where: { name } })
    const access = holderProofAt(
      await openLink(await mailedToken(group, player.name, 'own-invitation', night.id), 'answer-invitation'),
      { player, isKnown: true },
      null,
    )
    return described(await listOwnDebtsAt(access, await night.read()))
  }
  expect([await byLink('Ann'), await byLink('Bea')]).toEqual([[], ['Bea to Ann 500 claimed']])
})

test('a claim stays with whoever was paid, when someone else starts to collect', async () => {
  await night.pay('Bea', 'paid')
  await group.givePayNames('Dot', { zelle: '312-555-0104' })
  await writeTreasurer(await group.manage(), group.ids.Dot)
  expect([await onPageOf('Bea'), await onPageOf('Cat')]).toEqual([
    ['Bea to Ann 500 claimed'],
    ['Cat to Dot 500'],
  ])
  const { transfers } = await findMoneyDue(authorize(await group.as('Ann'), 'choose-how-paid'), [])
  expect(described(transfers)).toContain('Bea to Ann 500 claimed')
})

test('with no app, her home page has what she owes or is owed, once the night’s money is being recorded', async () => {
  await group.givePayNames('Ann', {})
  await night.enter(FOUR_CARDS, { traveler: 'Bea' })
  await night.close()
  async function atHome(name) {
    const hers = authorize(await group.as(name), 'choose-how-paid')
    return (await findMoneyDue(hers, [await night.read()])).inPerson.map(({ line }) => line.kind)
  }
  expect(await atHome('Bea')).toEqual([])
  await night.settle('buy-ins', 'Cat')
  expect([await atHome('Bea'), await atHome('Cat')]).toEqual([['buy-in'], []])
  await night.settle('payouts', 'Ann')
  expect((await atHome('Bea')).sort()).toEqual(['buy-in', 'prize'])
})

test('a winner is paid the same way, at a night and for the season', async () => {
  await group.givePayNames('Bea', { cashApp: 'Bea' })
  await night.enter({ ...FOUR_CARDS, Ann: { wins: 10 }, Bea: { wins: 12 } }, { traveler: 'Ann' })
  await night.close()
  await night.settle('buy-ins')
  await night.pay('Ann', 'paid')
  expect([await cash(), await onPageOf('Bea')]).toEqual([2000, ['Ann to Bea 3000 claimed']])
  await night.pay('Bea', 'arrived')
  expect(await cash()).toBe(-1000)

  const organizer = await group.manage()
  const { id: seasonId } = (await listSeasons(organizer)).find(({ name }) => name === '2026')
  await writeTreasurer(organizer, group.ids.Dot)
  await writeSeasonPrizes(organizer, { seasonId, ties: 'split', amounts: { champion: 2000 } })
  await writeSeasonEnd(organizer, seasonId, '2026-06-30')
  const dot = await group.as('Dot')
  const { books } = await findKitty(await group.member())
  expect(described(await listOwnTransfers(authorize(dot, 'see-group'), books))).toContain('Dot to Bea 2000')
  for (const [name, step] of [
    ['Dot', 'paid'],
    ['Bea', 'arrived'],
  ]) {
    const access = authorize(await group.as(name), 'choose-how-paid')
    await stepInSeason(access, seasonId, { kind: 'prize', playerId: group.ids.Bea, amount: -2000, step })
  }
  expect(await cash()).toBe(-3000)
})

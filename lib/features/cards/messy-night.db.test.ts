import { describe, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { PRESETS } from '@/lib/bunco/presets'
import { peopleAt, seatsAt } from '@/lib/bunco/seating'
import { attendeeOf } from '@/lib/core/records/night'
import { potOf, settlementOf } from '@/lib/core/records/night-results'
import { reviseGroupRules } from '@/lib/features/house-rules/mutations'
import { markAttendance } from '@/lib/features/lineup/marking'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { setScorekeeper } from '@/lib/features/nights/mutations'
import { setPresence, setRounds } from '@/lib/features/play/mutations'
import { recordTaps } from '@/lib/features/play/taps'
import { writeDecision } from '@/lib/features/prizes/mutations'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { settleDispute } from './rulings'
import { writeOwnTotals } from './totals'

const BUNCO = { kind: 'roll', result: 'bunco', seat: 1, nth: 1 }
const US = { kind: 'result', winner: 0 }
const EIGHT = 'Ann Bea Cat Dot Eve Fay Gil Hope'.split(' ')
const { prizePlan } = PRESETS['cow-a-bunco']

/** Eight players at two tables, with the seats drawn. */
async function game(details?) {
  const group = await makeGroup({ members: EIGHT })
  const night = await group.addNight(group.today, details)
  const hostess = await night.access('record-night', 'Ann')
  await night.draw()
  const nameOf = (id) => Object.keys(group.ids).find((name) => group.ids[name] === id)
  return {
    group,
    night,
    hostess,
    nameOf,
    /** Who is in seat 1 at this table now. */
    firstAt: async (table) => nameOf(seatsAt((await night.view()).tables[table - 1])[0]),
    holder: async () => nameOf((await night.read()).traveler),
    questions: async () =>
      (await night.review()).questions.map(({ text, answers }) => [
        text,
        ...answers.map(({ label }) => label),
      ]),
    async finishRound(round) {
      for (const table of [1, 2]) await night.report(round, table, US)
    },
    /** From a phone whose clock is years out. */
    async buncoTapped(secondsAgo, round, table) {
      const tap = { ...BUNCO, id: `${round}-${table}`, round, table, tappedAt: 1e6 - secondsAgo * 1000 }
      await recordTaps(await night.access('score-table', 'Cat'), [tap], 1e6)
    },
  }
}

describe('where sources meet', () => {
  async function oneAgainstThree(details?) {
    const played = await game(details)
    const { night, hostess, firstAt, finishRound } = played
    const roller = await firstAt(1)
    await night.tap(roller, { kind: 'count', count: 'buncos', by: 1 })
    await night.report(1, 1, BUNCO, { ...BUNCO, nth: 2 }, { ...BUNCO, nth: 3 })
    await finishRound(1)
    await setRounds(hostess, 2, 1)
    return { ...played, roller }
  }

  test.for([
    ['The tables', 3],
    ['She marked', 1],
  ])(
    'one Bunco on her phone against three at her tables is asked, and “%s” gives her %i',
    async ([answer, buncos]) => {
      const { night, roller, questions } = await oneAgainstThree()
      expect(await questions()).toEqual([
        [`How many Buncos did ${roller} have?`, 'She marked 1 Bunco', 'The tables have 3 Buncos'],
      ])
      expect((await night.review()).verdict.kind).toBe('wrong')
      await expect(night.close()).rejects.toThrow(refused('needs-answer', 'Buncos'))

      await night.rule(answer)
      await night.close()
      expect((await night.cardOf(roller)).buncos).toBe(buncos)
      expect(await db().historyEntry.findFirst({ where: { subject: 'The cards' } })).toMatchObject({
        after: expect.stringMatching(/^Checked\./),
      })
      await night.move('reopen')
      expect(await questions()).toEqual([])
    },
  )

  test('at a night that is just for fun, it is asked only when a winner turns on it', async () => {
    const { night, firstAt, questions } = await oneAgainstThree({ kind: 'fun' })
    expect(await questions()).toEqual([])
    await night.enter({ [await firstAt(2)]: { buncos: 2 } })
    expect(await questions()).toHaveLength(2)
  })

  test('an answer to figures that have since changed is refused', async () => {
    const { night, hostess, roller } = await oneAgainstThree()
    const [{ key, answers }] = (await night.review()).questions
    await night.tap(roller, { kind: 'count', count: 'buncos', by: 1 })
    await expect(settleDispute(hostess, key, answers[1].value)).rejects.toThrow(refused('changed'))
  })

  test.for([
    ['Just the one', 1],
    ['She rolled two', 2],
  ])('two phones’ reports of one shout are asked about, and “%s” leaves %i', async ([answer, buncos]) => {
    const { night, firstAt, questions } = await game()
    const roller = await firstAt(1)
    await night.report(1, 1, BUNCO)
    expect(await questions()).toEqual([])
    await night.report(1, 1, BUNCO)
    expect((await questions())[0][0]).toBe(
      `${roller}’s Bunco in round 1 was reported twice. How many did she roll?`,
    )
    await night.rule(answer)
    expect([await questions(), (await night.cardOf(roller)).buncos]).toEqual([[], buncos])
  })

  test('a Bunco that waited on a phone does not take the traveler from one rolled after it', async () => {
    const { firstAt, holder, buncoTapped, questions } = await game()
    await buncoTapped(0, 1, 2)
    await buncoTapped(90, 1, 1)
    expect([await holder(), await questions()]).toEqual([await firstAt(2), []])
  })

  test.for([
    ['too close to tell', (played) => played.buncoTapped(1, 1, 1)],
    ['of unknown time', ({ night }) => night.report(1, 1, BUNCO)],
  ])('a Bunco %s is asked about, until the hostess says or a later one settles it', async ([, report]) => {
    for (const settledBy of ['hostess', 'later Bunco']) {
      const played = await game()
      const [one, other] = [await played.firstAt(1), await played.firstAt(2)]
      await played.buncoTapped(0, 1, 2)
      await report(played)
      expect((await played.questions())[0]).toEqual(
        expect.arrayContaining([expect.stringContaining('Who has it?'), one, other]),
      )
      await played.finishRound(1)
      const next = await played.firstAt(1)
      await (settledBy === 'hostess' ? played.night.rule(other) : played.buncoTapped(0, 2, 1))
      expect([await played.holder(), await played.questions()]).toEqual([
        settledBy === 'hostess' ? other : next,
        [],
      ])
    }
  })
})

describe('the night changes as it goes', () => {
  test('someone with a card or the traveler is unticked only on saying that she was never here', async () => {
    const group = await makeGroup()
    const night = await group.addNight()
    const hostess = await night.access('record-night')
    await night.enter({ Ann: { wins: 12 }, Cat: { buncos: 1 } }, { traveler: 'Bea' })
    const untick = (name, options?) => markAttendance(hostess, group.ids[name], false, options)
    await expect(untick('Ann')).rejects.toThrow(refused('has-record', 'Ann', '12 wins, 6 losses'))
    await expect(untick('Bea')).rejects.toThrow(refused('has-record', 'Bea', 'Traveling Cow'))
    await expect(untick('Cat')).rejects.toThrow(refused('has-record', 'Cat', '1 Bunco'))
    await untick('Dot')

    await setPresence(hostess, 0, group.ids.Ann, true)
    expect([await night.winners(), potOf(await night.read())]).toEqual([
      ['Most Wins: Ann', 'Biggest Loser: Ann'],
      1500,
    ])
    await untick('Ann', { wasNeverHere: true })
    expect([await night.winners(), potOf(await night.read())]).toEqual([[], 1000])
  })

  test('one more than the tables hold sits out in turn, until the hostess asks for ghosts', async () => {
    const { group, night, hostess, finishRound } = await game()
    for (const round of [1, 2, 3]) await finishRound(round)
    await night.standIn({ playerId: group.ids.Zoe })
    await setPresence(hostess, 4, null, false, { hasNotBegun: true })
    const view = await night.view()
    expect([view.tables.length, view.sittingOut.length]).toEqual([2, 1])
    expect(peopleAt(view.tables)).toContain(group.ids.Zoe)

    await limitTables(hostess, null)
    await finishRound(4)
    expect((await night.view()).tables).toHaveLength(3)
    for (const table of [1, 2, 3]) await night.report(5, table, US)
    await setRounds(hostess, 6, 5)
    expect(await night.review()).toMatchObject({ verdict: { kind: 'checked' }, unfinished: [], warnings: [] })
  })

  test('ending the game mid-round leaves the cow, and the Bunco that took it, with whoever rolled it', async () => {
    const { night, hostess, firstAt, holder, finishRound, nameOf } = await game()
    await finishRound(1)
    const roller = await firstAt(2)
    await night.report(2, 2, BUNCO, US)
    await setRounds(hostess, 2, 1)
    expect(nameOf((await night.view()).after.traveler)).toBe(roller)
    expect((await night.review()).warnings).toEqual([])
    await night.close()
    expect([await holder(), await night.cardOf(roller)]).toMatchObject([
      roller,
      { buncos: 1, marks: expect.stringMatching(/^.$/) },
    ])
  })

  test('a Bunco remembered from the round before goes on her card, and leaves the cow with a later one', async () => {
    const { night, firstAt, holder, finishRound, buncoTapped, questions } = await game()
    const forgetful = await firstAt(1)
    await finishRound(1)
    const later = await firstAt(1)
    await buncoTapped(30, 2, 1)
    await night.report(1, 1, BUNCO)
    expect([await holder(), (await night.cardOf(forgetful)).buncos, await questions()]).toEqual([
      later,
      1,
      [],
    ])
  })

  test('a walk-in who is really a sub takes the member’s place in the pot, and keeps her own card', async () => {
    const group = await makeGroup()
    const night = await group.addNight()
    await night.standIn({ playerId: group.ids.Zoe })
    await night.enter({ Zoe: { wins: 2, losses: 3 } })
    await db().attendee.updateMany({ where: { playerId: group.ids.Zoe }, data: { playedPart: true } })
    await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Dot })
    expect([await night.names(), potOf(await night.read())]).toEqual(['Ann Bea Cat Zoe', 2000])
    expect(await night.cardOf('Zoe')).toMatchObject({ wins: 2, playedPart: true })
  })

  test.for([
    ['is-the-subs', { isPlaying: false, pot: 4000, subsBuncos: 1, holder: 'Zoe' }],
    ['left-early', { isPlaying: true, pot: 4500, subsBuncos: 0, holder: 'member' }],
    ['never-here', { isPlaying: false, pot: 4000, subsBuncos: 0, holder: undefined }],
  ])(
    'where the member has a card at the tables, the hostess is asked, and may say %s',
    async ([herCard, expected]) => {
      const { group, night, firstAt, holder, finishRound } = await game()
      const member = await firstAt(1)
      await night.report(1, 1, BUNCO)
      await finishRound(1)
      await night.enter({ [member]: { babies: 2 } })
      const standIn = { playerId: group.ids.Zoe, forPlayerId: group.ids[member] }
      await expect(night.standIn(standIn)).rejects.toThrow(
        refused('has-record', member, '1 win, 0 losses, 1 Bunco, 2 babies', 'Traveling Cow'),
      )
      await night.standIn({ ...standIn, herCard })

      const record = await night.read()
      const sub = await night.cardOf('Zoe')
      expect({
        isPlaying: attendeeOf(record, group.ids[member]) !== undefined,
        pot: potOf(record),
        subsBuncos: sub.buncos,
        holder: (await holder())?.replace(member, 'member'),
      }).toEqual(expected)
      expect([sub.babies, record.tableLimit]).toEqual([2 * sub.buncos, null])
    },
  )

  test('a second traveler has a holder of its own, and a night that closed with one holder keeps her', async () => {
    const group = await makeGroup()
    const dice = { ...prizePlan.prizes[2], id: 'dice', name: 'Fuzzy Dice' }
    await reviseGroupRules(await group.manage(), {
      prizePlan: { ...prizePlan, prizes: [prizePlan.prizes[2], dice] },
    })
    const night = await group.addNight()
    await night.enter({ ...FOUR_CARDS, Ann: { wins: 12, buncos: 1 } }, { traveler: 'Ann' })
    await expect(night.close()).rejects.toThrow(refused('needs-answer', 'Fuzzy Dice'))
    const { between } = settlementOf(await night.read()).outcomes[1]
    await writeDecision(await night.access('record-night'), {
      prizeId: 'dice',
      choice: group.ids.Cat,
      between: between.join(),
    })
    await night.close()
    expect(await night.winners()).toEqual(['Traveling Cow: Ann', 'Fuzzy Dice: Cat'])

    await db().decision.deleteMany({ where: { prizeId: 'dice' } })
    expect(await night.winners()).toEqual(['Traveling Cow: Ann', 'Fuzzy Dice: Ann'])
  })

  test('last spring’s night, reopened, is the hostess’s alone to change', async () => {
    const group = await makeGroup()
    const night = await group.addNight('2026-03-12')
    await night.draw()
    await night.enter(FOUR_CARDS)
    await night.close()
    await night.move('reopen')
    for (const change of [
      async () => setScorekeeper(await night.access('keep-score', 'Cat'), true),
      async () => writeOwnTotals(await night.access('write-own-card', 'Cat'), {}),
      () => night.tap('Cat', { kind: 'count', count: 'buncos', by: 1 }),
      () => night.report(1, 1, BUNCO),
    ])
      await expect(change()).rejects.toThrow(refused('not-hers'))
    await recordTaps(await night.access('score-table', 'Ann'), [{ ...BUNCO, id: 'hers', round: 1, table: 1 }])
    expect((await night.read()).traveler).not.toBeNull()
  })
})

test('a slip that fills the card of someone who left early is not called checked', async () => {
  const group = await makeGroup()
  const night = await group.addNight(group.today)
  await setPresence(await night.access('record-night'), 0, group.ids.Dot, true)
  await night.enter({ Ann: { wins: 12 }, Bea: { wins: 10 }, Cat: { wins: 8 }, Dot: { wins: 6, losses: 12 } })
  expect((await night.review()).verdict).toMatchObject({
    kind: 'unchecked',
    reasons: [expect.stringContaining('Not everyone played')],
  })
})

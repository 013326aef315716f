import { beforeEach, describe, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { addDays } from '@/lib/bunco/dates'
import { authorize } from '@/lib/core/access/access'
import { readCalendar } from '@/lib/core/records/night-summary'
import { addSubscription } from '@/lib/features/delivery/subscriptions'
import { handOver } from '@/lib/features/handing-over/mutations'
import { markAttendance } from '@/lib/features/lineup/marking'
import { deleteNight } from '@/lib/features/nights/mutations'
import { createPlayers } from '@/lib/features/roster/mutations'
import { offerToHost } from '@/lib/features/schedule/hosting'
import { createSeasonNights } from '@/lib/features/schedule/plan'
import { claimDish, createDishes } from '@/lib/features/schedule/preparations'
import { changePlan, findPlan } from '@/lib/features/schedule/replan'
import { createSwap, findSwapAnswer, settleSwap } from '@/lib/features/schedule/swaps'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { mailedToken } from '@/testing/links'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { findManualMessage, findManualMessageText, noteSentByHand } from './manual-messages'
import { moveSubUp, writeNoticePlan } from './mutations'

const site = withWaysOut()
let group, night

async function toldAt(days, time, words?) {
  itIs(days, time)
  return site.told(words)
}

const plan = async (changes) =>
  writeNoticePlan(await group.manage(), { days: {}, subsInOrder: false, ...changes })

beforeEach(async () => {
  group = await makeGroup({ subs: ['Mae', 'Yan', 'Zoe'] })
  night = await group.addNight(NIGHT, { place: '1 Ann St' })
})

describe('when the site can reach everyone', () => {
  beforeEach(() => giveWays(group, site.services, { mail: 'Ann Bea Cat Dot Mae Yan Zoe' }))

  test('each line goes on its day, once, to those whom it is for', async () => {
    await createDishes(await night.access('run-night'), ['Salad'])
    await claimDish(await night.access('bring-something', 'Bea'), (await db().dish.findFirst()).id, true)
    await group.givePayNames('Ann', { venmo: 'Ann-Park' })
    expect(await toldAt(-14, '08:59')).toBe('')
    expect(await toldAt(-14, '09:00', /Is 1 Ann St right/)).toBe('Ann')
    expect(await toldAt(-7, '09:00', /Are you coming/)).toBe('Bea Cat Dot')
    await night.answer('Bea', true)
    expect(await toldAt(-4, '09:00')).toBe('')
    expect(await toldAt(-3, '09:00', /Are you coming/)).toBe('Cat Dot')
    expect(await toldAt(-2, '09:00')).toBe('')
    expect(await toldAt(-1, '09:00', /2 said yes, 2 haven’t answered/)).toBe('Ann')
    itIs(0, '08:00')
    expect(
      (await site.tick()).map(({ to, text }) => [to, /1 Ann St/.test(text), /Salad/.test(text)]),
    ).toEqual([
      ['Bea', true, true],
      ['Cat', true, false],
      ['Dot', true, false],
    ])
    expect(await toldAt(1, '09:00', /close Thursday/)).toBe('Ann')
    await night.enter(FOUR_CARDS, { traveler: 'Ann' })
    await night.close()
    await night.settle('buy-ins', 'Bea')
    await night.pay('Cat', 'paid')
    expect(await toldAt(1, '10:00', /Most Wins: Ann|You owe Ann \$5|Cat says she has paid/)).toBe(
      'Ann Ann Bea Cat Dot Dot',
    )
    expect(await toldAt(2, '10:00')).toBe('')
  })

  test('a site that was off for a week sends only what is still true', async () => {
    expect(await toldAt(-14, '09:00')).toBe('Ann')
    site.smtp.refusing = true
    await toldAt(-7, '09:00')
    site.smtp.refusing = false
    await night.answer('Bea', true)
    expect(await toldAt(-2, '12:00', /Are you coming/)).toBe('Cat Dot')
    expect(await toldAt(6, '12:00')).toBe('')
  })

  test('those who heard that the night has no hostess hear when it has one', async () => {
    for (const name of ['Bea', 'Cat', 'Dot']) await night.answer(name, true)
    await handOver(await night.access('run-night', 'Ann'), { hostessId: null })
    expect(await toldAt(-40, '12:10', /Can you take it/)).toBe('Bea Cat Dot')
    await offerToHost(await night.access('offer-to-host', 'Bea'), 'host')
    expect(await toldAt(-40, '12:20', /at Bea’s/)).toBe('Ann Cat Dot')
  })

  test('a night whose invitation has gone out can only be cancelled', async () => {
    await toldAt(-7, '09:00')
    await expect(deleteNight(await group.manage(), night.id)).rejects.toThrow(refused('has-record'))
  })

  test('an organizer can move a line, or turn it off', async () => {
    await plan({ days: { hosting: null, invite: 10 } })
    expect(await toldAt(-14, '09:00')).toBe('')
    expect(await toldAt(-10, '09:00')).toBe('Bea Cat Dot')
    await plan({ days: { hosting: null } })
    expect(await toldAt(-7, '09:00')).toBe('')
  })

  describe('an empty seat', () => {
    beforeEach(async () => {
      await plan({ days: { hosting: null, invite: null, reminder: null } })
      itIs(-10)
    })

    test('is offered to all the subs once the member has had ten minutes, and the rest hear when it is taken', async () => {
      await night.answer('Bea', false)
      expect(await toldAt(-10, '12:05')).toBe('')
      expect(await toldAt(-10, '12:11', /Can you sub for Bea/)).toBe('Mae Yan Zoe')
      const { token } = await findOpenRequest(await night.access('find-subs'), group.ids.Bea)
      await group.answerLink(token, 'Mae', false)
      await group.answerLink(token, 'Zoe')
      expect(await toldAt(-10, '12:20', /Zoe is playing|You have the seat|no longer need/)).toBe(
        'Ann Bea Yan Zoe',
      )
      expect(await toldAt(-9, '12:20')).toBe('')
    })

    test('goes down the group’s order after a no or four waking hours, and never to a sub whom she unticked', async () => {
      await plan({ days: { hosting: null, invite: null, reminder: null }, subsInOrder: true })
      await moveSubUp(await group.manage(), group.ids.Zoe)
      itIs(-10, '22:00')
      const token = await night.askSubs('Bea', 'Yan', 'Zoe')
      expect(await toldAt(-9, '08:00')).toBe('Zoe')
      expect(await toldAt(-9, '11:50')).toBe('')
      expect(await toldAt(-9, '12:00')).toBe('Yan')
      await group.answerLink(token, 'Yan', false)
      expect(await toldAt(-8, '12:00')).toBe('')
      expect(await toldAt(-2, '09:00', /still open.*No word from/)).toBe('Ann Bea')
    })

    describe('that a sub has taken', () => {
      beforeEach(async () => {
        await night.answer('Bea', false)
        await toldAt(-10, '12:11')
        await group.answerLink(
          await mailedToken(group, 'Zoe', 'own-sub-request', (await db().subRequest.findFirst()).id),
          'Zoe',
        )
        await toldAt(-10, '12:20')
      })

      test('is offered again when the hostess takes her off', async () => {
        await markAttendance(await night.access('record-night', 'Ann'), group.ids.Zoe, false)
        expect(await toldAt(-10, '12:30', /Can you sub for Bea|Zoe is no longer playing|off the hook/)).toBe(
          'Bea Mae Yan Zoe',
        )
      })

      test('is taken back with one word to her, and one to the hostess', async () => {
        await night.answer('Bea', true, true)
        expect(await toldAt(-10, '12:30', /Zoe is no longer playing|off the hook/)).toBe('Ann Zoe')
      })
    })

    test('is one question to each sub, however many are open', async () => {
      for (const name of ['Bea', 'Cat']) await night.answer(name, false)
      expect(await toldAt(-10, '12:11')).toBe('Mae Yan Zoe')
      await group.answerLink(
        await mailedToken(group, 'Zoe', 'own-sub-request', (await db().subRequest.findFirst()).id),
        'Zoe',
      )
      expect(await toldAt(-10, '12:20', /Zoe is playing|You have the seat/)).toMatch(/^Ann (Bea|Cat) Zoe$/)
    })

    test('is not offered while the tables are full without her', async () => {
      await night.standIn({ name: 'Gia' })
      await night.answer('Bea', false)
      expect(await toldAt(-10, '13:00')).toBe('')
    })
  })
})

describe('when it can reach nobody', () => {
  async function manualMessageAt(days, name = 'Ann') {
    itIs(days)
    await site.tick()
    return (await findManualMessage(authorize(await group.as(name), 'see-group')))?.about
  }
  const send = async (about) =>
    noteSentByHand(await night.access('see-night-history', 'Ann'), about, {
      [night.id]: (await night.read()).revision,
    })

  test('a month is three messages, each there when it is due and gone once it is sent', async () => {
    const sent = []
    for (let day = -15; day <= 5; day++) {
      if (day === 1) await night.enter(FOUR_CARDS, { traveler: 'Ann' }).then(night.close)
      const about = await manualMessageAt(day)
      if (!about) continue
      expect([await manualMessageAt(day, 'Olive'), await manualMessageAt(day, 'Bea')]).toEqual([
        about,
        undefined,
      ])
      sent.push([day, about])
      await send(about)
      expect(await manualMessageAt(day, 'Olive')).toBeUndefined()
    }
    expect(sent).toEqual([
      [-7, 'invitation'],
      [-3, 'nudge'],
      [1, 'recap'],
    ])
  })

  test('nothing is asked that was sent early, or that everyone has answered', async () => {
    await send('invitation')
    expect(await manualMessageAt(-7)).toBeUndefined()
    expect(await manualMessageAt(-3)).toBe('nudge')
    for (const name of ['Bea', 'Cat', 'Dot']) await night.answer(name, true)
    expect(await manualMessageAt(-3)).toBeUndefined()
  })

  test('each change is news again, once they have been told of the night', async () => {
    await night.change({ time: '20:00' })
    expect(await manualMessageAt(-31)).toBeUndefined()
    await send('invitation')
    for (const [day, time] of [
      [-30, '18:00'],
      [-29, '17:00'],
    ]) {
      itIs(day, '09:00')
      await night.change({ time })
      expect(await manualMessageAt(day)).toBe('change')
      await send('change')
      expect(await manualMessageAt(day)).toBeUndefined()
    }
  })

  test('a plan that is moved, even twice, is one message for its organizer, about the nights that people knew of', async () => {
    itIs(-30, '09:00')
    const plan = {
      from: '2098-01-01',
      to: '2098-03-31',
      on: { weekday: 4, nth: 2 },
      time: '19:00',
      skipMonths: [],
    }
    await createSeasonNights(await group.manage(), plan)
    for (const { id } of (await findPlan(await group.manage())).nights.slice(0, 2))
      await group.nightAt(id).answer('Bea', true)
    await changePlan(await group.manage(), { ...plan, time: '18:00' })
    await changePlan(await group.manage(), { ...plan, to: '2098-04-30', time: '17:00' })
    expect([await manualMessageAt(-30, 'Olive'), await manualMessageAt(-30, 'Ann')]).toEqual([
      'change',
      undefined,
    ])
    const { message, manualMessage } = await findManualMessageText(
      await group.member(),
      await findManualMessage(await group.member()),
      '',
    )
    expect(message).toMatch(
      /^Thursday, January 9 now starts at 5 pm, not 7 pm.\nThursday, February 13 now starts at 5 pm, not 7 pm. \S+$/,
    )
    await noteSentByHand(
      await night.access('see-night-history'),
      'change',
      Object.fromEntries(manualMessage.nights.map(({ id, revision }) => [id, revision])),
    )
    expect(await manualMessageAt(-30, 'Olive')).toBeUndefined()
  })

  test('a change that was made after the message was written is still to be told', async () => {
    await send('invitation')
    await night.change({ time: '18:00' })
    const { revision } = await night.read()
    await night.change({ time: '17:00' })
    await noteSentByHand(await night.access('see-night-history'), 'change', { [night.id]: revision })
    expect(await manualMessageAt(-30)).toBe('change')
  })

  test.each([true, false])(
    'the hostess who offered a swap, and she alone, is shown that it was accepted: %s',
    async (accepted) => {
      itIs(-30)
      const asked = await group.addNight(addDays(NIGHT, 30), { hostessId: group.ids.Bea })
      await createSwap(await night.access('run-night', 'Ann'), asked.id)
      await settleSwap(await asked.access('run-night', 'Bea'), (await db().swap.findFirst()).id, accepted)
      async function answerFor(name) {
        const access = authorize(await group.as(name), 'see-group')
        return findSwapAnswer(access, await readCalendar(db(), access.group))
      }
      expect(await answerFor('Ann')).toMatchObject({
        accepted,
        hers: { id: accepted ? asked.id : night.id },
        who: 'Bea',
      })
      expect([await answerFor('Bea'), await answerFor('Cat')]).toEqual([undefined, undefined])
    },
  )

  test('what was waiting goes by itself once she turns notifications on', async () => {
    await manualMessageAt(-7)
    const bea = authorize(await group.as('Bea'), 'choose-own-reminders')
    await addSubscription(bea, { ...site.services.newBrowser('Bea'), origin: 'https://our.example.org' })
    expect(await site.told(/Are you coming.*https:\/\/our\.example\.org\/night/)).toBe('Bea')
  })
})

test('someone who joins after the invitations have gone is invited at once', async () => {
  itIs(-6)
  await site.tick()
  const people = [{ name: 'Gail', email: 'gail@example.com', phone: null }]
  await createPlayers(await group.manage(), { people, role: 'member' })
  await site.tick()
  const { id } = await db().player.findFirst({ where: { groupId: group.id, name: 'Gail' } })
  expect(await db().notice.count({ where: { kind: 'invite', playerId: id } })).toBe(1)
})

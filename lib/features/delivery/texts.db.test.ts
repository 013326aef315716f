import { beforeEach, describe, expect, test } from 'vitest'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { authorize } from '@/lib/core/access/access'
import { updatePlayer } from '@/lib/features/roster/mutations'
import { createSwap } from '@/lib/features/schedule/swaps'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { giveWays, numberOf } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { listReach } from './queries'
import { writeTextConsent } from './text-consent'
import { takeReply } from './text-replies'

const site = withWaysOut()
let group, night

beforeEach(async () => {
  group = await makeGroup({ subs: ['Yan', 'Zoe'] })
  night = await group.addNight(NIGHT)
  await giveWays(group, site.services, { mail: 'Ann Bea Cat Dot Yan Zoe' })
})

describe('texts', () => {
  const reply = (name, Body, MessageSid = Body) => takeReply({ From: numberOf(name), Body, MessageSid })
  const wayTo = async (name) => (await listReach(await group.manage())).find((each) => each.name === name).way

  test('go only once she has agreed, at that number, and stop with a STOP', async () => {
    const bea = authorize(await group.as('Bea'), 'choose-own-reminders')
    await expect(async () => writeTextConsent(bea, '555-0102')).rejects.toThrow(refused('bad-entry'))
    await writeTextConsent(bea, '(312) 555-0102')
    expect(await site.told(/STOP to end/)).toBe('Bea')
    expect(await db().player.findFirst({ where: { name: 'Bea' } })).toMatchObject({
      textNumber: '+13125550102',
      textsAgreedAt: now(),
    })
    for (const [word, way] of [
      [' stop. ', 'mail'],
      ['Start', 'text'],
      ['Cancel', 'mail'],
      ['YES', 'text'],
    ]) {
      expect(await reply('Bea', word)).toBeUndefined()
      expect(await wayTo('Bea'), word).toBe(way)
    }
    const asked = []
    await updatePlayer(
      { ...(await group.manage()), ask: ({ consequences }) => asked.push(...consequences) },
      {
        playerId: group.ids.Bea,
        role: 'member',
        name: 'Bea',
        email: null,
        phone: '312-555-0199',
        address: '',
      },
    )
    expect(asked).toContain('Bea’s texts to (312) 555-0102 will stop.')
    expect(await wayTo('Bea')).toBeUndefined()
  })

  test('take 1 or 2 for an answer, from a member and from a sub', async () => {
    await giveWays(group, site.services, { text: 'Bea Cat Zoe' })
    expect(await reply('Bea', '1')).toBeUndefined()
    itIs(-7)
    await site.tick()
    expect(await reply('Bea', 'maybe?')).toContain('Reply 1 for yes')
    expect(await reply('Bea', '1!', 'a')).toContain("October 9: You're coming")
    expect(await reply('Cat', ' 2', 'b')).toContain('Sorry to miss you')
    itIs(-7, '12:30')
    await site.tick()
    expect(await reply('Zoe', '1', 'c')).toContain('The seat is yours')
    expect(await reply('Cat', '1', 'd')).toContain('Zoe has just said')
    expect(await night.names()).toBe('Ann Bea Dot Zoe')
    expect(await db().historyEntry.count({ where: { actor: 'Bea, by text' } })).toBe(1)
  })

  test('do not take a “No” to some later text for her answer', async () => {
    await giveWays(group, site.services, { text: 'Bea' })
    const hers = await group.addNight('2036-11-13', { hostessId: group.ids.Bea })
    itIs(-7)
    await site.tick()
    await reply('Bea', '1')
    itIs(-6)
    await createSwap(await night.access('run-night', 'Ann'), hers.id)
    expect(await site.told(/Could we swap/)).toBe('Bea')
    expect(await reply('Bea', 'No')).toContain('Is that about whether you can come?')
    expect(await night.names()).toBe('Ann Bea Cat Dot')
    expect(await reply('Bea', '2')).toContain('Sorry to miss you')
  })

  test('give a sub her seat for a “Yes” that Twilio marks as its own word, and tell her once', async () => {
    await giveWays(group, site.services, { text: 'Zoe' })
    await night.change({ place: '1 Elm St' })
    await night.askSubs('Bea', 'Zoe')
    itIs(-40, '12:10')
    await site.tick()
    expect(await reply('Zoe', 'Liked “Can you sub for Bea?”')).toBeUndefined()
    expect(
      await takeReply({ From: numberOf('Zoe'), Body: 'Yes', OptOutType: 'START', MessageSid: 'a' }),
    ).toMatch(/The seat is yours: .*1 Elm St/)
    itIs(-40, '12:30')
    expect(await site.told(/Zoe is playing/)).toBe('Ann Bea')
  })

  test('name each of two players who share a phone or an address, and take both their answers', async () => {
    const share = (names, data) => db().player.updateMany({ where: { name: { in: names } }, data })
    await share(['Bea', 'Cat'], { textNumber: numberOf('Bea'), textsAgreedAt: now() })
    await share(['Ann', 'Dot'], { email: 'dot@example.com' })
    itIs(-7)
    const invitations = (await site.tick()).filter(({ text }) => text.includes('Are you coming?'))
    expect(invitations.map(({ to, text }) => `${to}: ${text.split(':')[0]}`).sort()).toEqual(
      expect.arrayContaining(['Bea: For Bea', 'Bea: For Cat', 'Dot: For Dot']),
    )
    expect(await reply('Bea', '2')).toContain('who is that for: Bea or Cat?')
    expect(await night.names()).toBe('Ann Bea Cat Dot')
    expect(await reply('Bea', 'Bea 1, Cat 2')).toMatch(
      /for Bea, .*You're coming.*\nAnd for Cat, .*Sorry to miss you/,
    )
    expect(await night.names()).toBe('Ann Bea Dot')
  })
})

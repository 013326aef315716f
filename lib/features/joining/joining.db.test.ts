import { beforeEach, describe, expect, test } from 'vitest'
import { DAY_MS, nowMs, setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { allowed, authorize, holderProof } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { openGroupAddress, openLink } from '@/lib/core/links/open-link'
import { acceptOrganizerLink } from '@/lib/features/accounts/organizer-links'
import { claimPlayer, createOrganizerLink, deleteOrganizer } from '@/lib/features/groups/organizers'
import { groupsFor } from '@/lib/features/groups/queries'
import { markAttendance } from '@/lib/features/lineup/marking'
import { createPlayers, promoteSub } from '@/lib/features/roster/mutations'
import { writeHostingWishes } from '@/lib/features/schedule/hosting'
import { wishesToken } from '@/lib/features/schedule/queries'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { enterNamedSub, requestSub } from '@/lib/features/subs/requests'
import { contacts, makeGroup } from '@/testing/group'
import { groupToken, newBrowser } from '@/testing/links'
import { withWaysOut } from '@/testing/notices'
import { giveWays } from '@/testing/reaching'
import { refused } from '@/testing/refused'
import { answerClaim, changeGroupLink, markArrivalsSeen } from './admitting'
import { hasLapsed, listClaims } from './claims'
import { askByName, askToBeAdded, claimName } from './coming-in'
import { replaceLink } from './ending'
import { findGroupLink, listArrivals, listNames, listPhones } from './queries'
import { describePhone } from './words'

let group, link

const pick = (name) => newBrowser(group).pick(name)
const namesOn = (browsers) => Promise.all(browsers.map((browser) => browser.name()))
const isClosed = async () => (await findGroupLink(await group.manage())).isClosed
const own = async (name) => authorize(await group.as(name), 'choose-own-reminders')

async function answerFirst(access, answer) {
  await answerClaim(access, (await listClaims(await group.manage()))[0].id, answer)
}

function wait(days) {
  const later = nowMs() + days * DAY_MS
  setClock(() => later)
}

beforeEach(async () => {
  group = await makeGroup()
  link = await openLink(await groupToken(group), 'join')
})

describe('the group’s link', () => {
  test('lets in one of two who pick one name at once, and the other has to be let in', async () => {
    const phones = await Promise.all([pick('Bea'), pick('Bea')])
    expect((await namesOn(phones)).sort()).toEqual(['Bea', undefined])
    expect((await listNames(link)).filter(({ isTaken }) => isTaken)).toMatchObject([{ name: 'Bea' }])
    await answerFirst(await group.manage(), 'in')
    expect(await namesOn(phones)).toEqual(['Bea', 'Bea'])
  })

  test('never gives an organizer’s name away, or her rights', async () => {
    await claimPlayer(await group.manage(), group.ids.Ann)
    const phone = await pick('Ann')
    expect(await phone.name()).toBeUndefined()
    await answerFirst(await group.manage(), 'in')
    expect(await phone.name()).toBe('Ann')
    expect(allowed(await phone.viewer(), 'manage-group')).toBeNull()
  })

  test('closes when everyone is in, and does not open again for a newcomer', async () => {
    for (const name of ['Ann', 'Bea', 'Cat', 'Dot']) await pick(name)
    expect(await isClosed()).toBe(false)
    await newBrowser(group).openOwnLink(group.grants.Zoe.links[0].token)
    await createPlayers(await group.manage(), { people: contacts('Eve'), role: 'member' })
    expect(await isClosed()).toBe(true)
  })

  test('closes after two quiet weeks, lets people ask, and can be opened again', async () => {
    wait(13)
    const bea = await pick('Bea')
    wait(13)
    expect(await isClosed()).toBe(false)
    wait(2)
    const cat = await pick('Cat')
    expect(await namesOn([bea, cat])).toEqual(['Bea', undefined])
    expect(await listClaims(await group.manage())).toMatchObject([{ player: { name: 'Cat' } }])
    await changeGroupLink(await group.manage(), 'open')
    expect(await (await cat.pick('Cat')).name()).toBe('Cat')
  })

  test('shows a request for two weeks, after which whoever made it is told to ask again', async () => {
    await changeGroupLink(await group.manage(), 'close')
    const cat = await pick('Cat')
    const state = async () => [(await listClaims(await group.manage())).length, await hasLapsed(cat.row)]
    expect(await state()).toEqual([1, false])
    wait(15)
    expect(await state()).toEqual([0, true])
    await cat.pick('Cat')
    expect(await state()).toEqual([1, false])
  })

  test('leaves everyone in when it is replaced, and its hosting link stays dead', async () => {
    const [access, phone] = [await group.manage(), await pick('Bea')]
    await changeGroupLink(access, 'close')
    const wishes = await wishesToken(access)
    await changeGroupLink(access, 'replace')
    await changeGroupLink(access, 'close')
    expect([await openLink(link.token, 'join'), await openLink(wishes, 'give-wishes')]).toEqual([null, null])
    expect(await phone.name()).toBe('Bea')
  })

  test('does not let whoever was locked out of a name pick it again', async () => {
    const phone = await pick('Bea')
    await replaceLink(await group.manage(), group.ids.Bea)
    expect(await namesOn([phone, await pick('Bea')])).toEqual([undefined, undefined])
  })

  test('shows the organizer each arrival, until she has seen it', async () => {
    const access = await group.manage()
    await pick('Bea')
    const [{ at }] = await listArrivals(access)
    wait(1)
    await pick('Cat')
    await markArrivalsSeen(access, at)
    expect(await listArrivals(access)).toMatchObject([{ name: 'Cat' }])
  })
})

describe('asking to be let in', () => {
  test('she can let her own second phone in, and nobody else’s', async () => {
    const [bea, cat, second] = [await pick('Bea'), await pick('Cat'), await pick('Bea')]
    expect(await listClaims(await cat.may())).toEqual([])
    await expect(answerFirst(await cat.may(), 'in')).rejects.toThrow(refused('done-already'))
    await expect(answerFirst(await bea.may(), { playerId: group.ids.Dot })).rejects.toThrow(
      refused('no-access'),
    )
    await answerFirst(await bea.may(), 'in')
    expect(await second.name()).toBe('Bea')
  })

  test('someone who is not on the list is added, taken for someone who is, or turned down', async () => {
    const ask = (name) =>
      newBrowser(group).arrive((visit) => askToBeAdded(holderProof(link, null, null), name, visit))
    await expect(ask('bea')).rejects.toThrow(refused('same-name', 'Bea'))
    const phones = [await ask('Una'), await ask('Kitty'), await ask('Eve')]
    for (const answer of [{ role: 'member' }, { playerId: group.ids.Cat }, 'no'])
      await answerFirst(await group.manage(), answer)
    expect(await namesOn(phones)).toEqual(['Una', 'Cat', undefined])
    expect(await db().link.findMany({ where: { status: 'refused' } })).toMatchObject([{ name: 'Eve' }])
  })

  test('a typed name never lets her in, and asking again replaces the first time', async () => {
    const [access, phone] = [holderProof(await openGroupAddress(group.id), null, null), newBrowser(group)]
    for (const name of ['Be', 'bea Ortiz']) await phone.arrive((visit) => askByName(access, name, visit))
    expect(await phone.name()).toBeUndefined()
    expect(await listClaims(await group.manage())).toMatchObject([{ player: { name: 'Bea' } }])
  })
})

describe('a name that is picked on an invitation', () => {
  let night
  beforeEach(async () => {
    night = await group.addNight(group.inDays(20))
  })

  test('answers, and is let in by that night’s hostess and no other member', async () => {
    const bea = await newBrowser(group).answer('Bea', night, false)
    expect([await night.names(), await bea.name()]).toEqual(['Ann Cat Dot', undefined])
    expect(await listClaims(await own('Cat'))).toEqual([])
    wait(19)
    expect(await listClaims(await own('Ann'))).toMatchObject([
      { player: { name: 'Bea' }, answers: [{ coming: false }] },
    ])
    await answerFirst(await own('Ann'), 'in')
    expect(await bea.name()).toBe('Bea')
  })

  test('still waits to be let in once the night is cancelled, with no answer beside it', async () => {
    await newBrowser(group).answer('Bea', night, true)
    await night.move('cancel')
    expect(await listClaims(await group.manage())).toMatchObject([{ player: { name: 'Bea' }, answers: [] }])
  })

  test('is shown to the hostess of each night that it answered for, until the last of them', async () => {
    const later = await group.addNight(group.inDays(50), { hostessId: group.ids.Cat })
    const bea = await newBrowser(group).answer('Bea', later, false)
    await bea.answer('Bea', night, true)
    for (const hostess of ['Ann', 'Cat'])
      expect(await listClaims(await own(hostess))).toMatchObject([
        { answers: [{ coming: true }, { coming: false }] },
      ])
    expect(await listClaims(await own('Dot'))).toEqual([])
    await expect(answerFirst(await own('Dot'), 'in')).rejects.toThrow(refused('done-already'))
    wait(50)
    await answerFirst(await own('Cat'), 'in')
    expect(await bea.name()).toBe('Bea')
  })

  test('is never shown with an answer that the real player gave, and says when another phone has the name', async () => {
    await newBrowser(group).answer('Bea', night, true)
    await newBrowser(group).claim('Bea', night)
    const [first, second] = await listClaims(await group.manage())
    expect([first, second]).toMatchObject([
      { answers: [{ coming: true }], otherPhone: 'asking' },
      { answers: [], otherPhone: 'asking' },
    ])
    await answerClaim(await group.manage(), second.id, 'in')
    await night.answer('Bea', false)
    expect(await listClaims(await group.manage())).toMatchObject([
      { id: first.id, answers: [], otherPhone: 'in' },
    ])
  })

  test('is told from her other phones by who let it in', async () => {
    await pick('Bea')
    for (const confirmer of [await group.manage(), await own('Ann')]) {
      await newBrowser(group).claim('Bea', night)
      wait(1)
      await answerFirst(confirmer, 'in')
    }
    expect((await listPhones(await group.manage(), group.ids.Bea)).map(describePhone)).toEqual([
      'Came in by the group’s link',
      'Let in by an organizer',
      'Let in by Ann',
    ])
  })

  test('changes its own answer or the hostess’s word, and never hers or another phone’s', async () => {
    const first = await newBrowser(group).answer('Bea', night, true)
    await expect(newBrowser(group).answer('Bea', night, false)).rejects.toThrow(refused('not-let-in'))
    await first.answer('Bea', night, false)
    await night.answer('Bea', false)
    await night.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
    await expect(first.answer('Bea', night, true)).rejects.toThrow(refused('not-let-in'))

    await markAttendance(await night.access('record-night'), group.ids.Cat, true)
    await newBrowser(group).answer('Cat', night, false)
    expect(await night.names()).toBe('Ann Dot Zoe')
  })

  test('answers under one name only', async () => {
    const phone = await newBrowser(group).answer('Bea', night, false)
    await expect(phone.answer('Cat', night, false)).rejects.toThrow(refused('not-hers', 'Bea'))
  })

  test('can ask the listed subs, and gets no way to take the seat', async () => {
    const access = await (await newBrowser(group).answer('Bea', night, false)).claim('Bea', night)
    await requestSub(access, group.ids.Bea, [group.ids.Zoe])
    expect(await findOpenRequest(access, group.ids.Bea)).toMatchObject({
      token: null,
      asked: [group.ids.Zoe],
    })
    const stranger = { playerId: null, name: 'Bob', forPlayerId: group.ids.Bea }
    await expect(enterNamedSub(access, stranger)).rejects.toThrow(refused('not-on-roster'))
  })
})

test('the hosting link fills in blank months, and overwrites none but its own', async () => {
  const link = await openLink(await wishesToken(await group.manage()), 'give-wishes')
  async function block(browser, month) {
    const player = { id: group.ids.Bea, name: 'Bea' }
    await browser.arrive((visit) => claimName(holderProof(link, null, null), player.id, visit))
    const access = holderProof(link, { player, isKnown: false, phoneId: browser.row.id }, null)
    await writeHostingWishes(access, {
      playerId: player.id,
      excused: false,
      blockedMonths: [month],
      wishedMonths: [],
    })
  }
  const hers = newBrowser(group)
  await block(hers, 5)
  await block(hers, 6)
  await expect(block(newBrowser(group), 7)).rejects.toThrow(refused('not-let-in'))
  expect(await db().player.findFirst({ where: { name: 'Bea' } })).toMatchObject({ blockedMonths: [6] })
})

test('a sub who is made a member is in as one on the phone that she has', async () => {
  const night = await group.addNight(group.inDays(20))
  const grants = { ...NO_GRANTS, passes: [await group.answerLink(await night.askSubs('Bea'), 'Zoe')] }
  expect(allowed(await findViewer(grants, group.id), 'see-group')).toBeNull()
  await promoteSub(await group.manage(), group.ids.Zoe)
  expect(allowed(await findViewer(grants, group.id), 'see-group')).toMatchObject({ actor: 'Zoe' })
})

test('a member who types her own name on a sub’s link is not added twice', async () => {
  const token = await (await group.addNight(group.inDays(20))).askSubs('Bea')
  await expect(group.answerLink(token, 'cat')).rejects.toThrow(refused('same-name', 'Cat'))
})

test('an organizer who steps down stays in as her player, and is told that she still has the site', async () => {
  await claimPlayer(await group.manage(), group.ids.Ann)
  await createOrganizerLink(await group.manage(), 'Una')
  const una = await db().account.create({ data: { name: 'Una', email: 'una@example.com', passwordHash: '' } })
  await acceptOrganizerLink(una, (await db().link.findFirst({ where: { kind: 'organizer' } })).token, null)
  await db().account.update({ where: { id: group.account.id }, data: { isOperator: true } })
  const asked = []
  await deleteOrganizer(
    { ...(await group.manage()), ask: (question) => asked.push(question) },
    group.account.id,
  )
  expect(asked[0].consequences.join()).toMatch(/still be in as Ann.*backups/)
  expect(await group.as('Olive')).toMatchObject({ organizer: null, player: { name: 'Ann' }, passes: null })
  expect(await groupsFor(group.grants.Olive)).toMatchObject([{ id: group.id }])
})

describe('where the site can reach her', () => {
  const site = withWaysOut()
  beforeEach(async () => {
    await giveWays(group, site.services, { mail: 'Bea' })
  })

  test('her answer sends her a link at once, which lets that phone in with its answer', async () => {
    const night = await group.addNight('2036-12-09')
    const phone = await newBrowser(group).answer('Bea', night, false)
    const [{ to, link }] = await site.tick()
    const { id } = phone.row
    await phone.openOwnLink(link.split('/').at(-1))
    expect([to, await phone.name(), phone.row.id]).toEqual(['Bea', 'Bea', id])
    expect(await listClaims(await group.manage())).toEqual([])
  })

  test('asking under her name again and again sends her two links a day', async () => {
    const access = holderProof(await openGroupAddress(group.id), null, null)
    for (let time = 0; time < 4; time++) await askByName(access, 'Bea', { to: '/' })
    expect(await db().notice.count({ where: { kind: 'new-phone' } })).toBe(2)
  })
})

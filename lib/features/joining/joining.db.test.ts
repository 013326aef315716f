import { beforeEach, expect, test } from 'vitest'
import { now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { allowed, authorize, holderProof, NO_ACCESS } from '@/lib/core/access/access'
import { findViewer } from '@/lib/core/access/find-viewer'
import { NO_GRANTS } from '@/lib/core/access/grants'
import { openGroupAddress, openJoinLink } from '@/lib/core/access/shared-links'
import { writeTextConsent } from '@/lib/features/delivery/text-consent'
import { claimPlayer } from '@/lib/features/groups/organizers'
import { writePayNames } from '@/lib/features/paying/mutations'
import { noteJoined, replaceLink } from '@/lib/features/roster/links'
import { fillOwnContact } from '@/lib/features/roster/mutations'
import { makeGroup } from '@/testing/group'
import { answerKnock, freeName, giveBackOwnName, writeJoinLink } from './admitting'
import { askByName, askToBeAdded, comeInAs } from './coming-in'
import { findJoinToken, listKnocks, listNames, wasTurnedDown } from './queries'

let group, token, link

const pick = (name, visit = {}) => comeInAs(holderProof(link, null, null), group.ids[name], visit)
const viewerOn = ({ device }) =>
  findViewer({ ...NO_GRANTS, links: [{ groupId: group.id, token: device, isDevice: true }] }, group.id)
const nameOn = async (phone) => (await viewerOn(phone))?.player.name
const own = async (phone) => authorize(await viewerOn(phone), 'choose-own-reminders')
const freeNames = async () =>
  (await listNames(link)).flatMap(({ name, isTaken }) => (isTaken ? [] : name)).join(' ')

async function answerFirst(access, answer) {
  await answerKnock(access, (await listKnocks(await group.manage()))[0].id, answer)
}

beforeEach(async () => {
  group = await makeGroup()
  token = await findJoinToken(await group.manage())
  link = await openJoinLink(token)
})

test('of two who pick one name at once, one is in and the other has to be let in', async () => {
  const phones = await Promise.all([pick('Bea'), pick('Bea')])
  expect((await Promise.all(phones.map(nameOn))).sort()).toEqual(['Bea', undefined])
  expect(await freeNames()).toBe('Ann Cat Dot Zoe')
  await answerFirst(await group.manage(), 'in')
  expect(await Promise.all(phones.map(nameOn))).toEqual(['Bea', 'Bea'])
})

test('she can let her own second phone in, and nobody else’s', async () => {
  const [bea, cat, second] = [await pick('Bea'), await pick('Cat'), await pick('Bea')]
  expect(await listKnocks(await own(cat))).toEqual([])
  await expect(answerFirst(await own(cat), 'in')).rejects.toThrow('answered that already')
  await expect(answerFirst(await own(bea), { playerId: group.ids.Dot })).rejects.toThrow(NO_ACCESS)
  await answerFirst(await own(bea), 'in')
  expect(await nameOn(second)).toBe('Bea')
})

test('an organizer’s name is taken from the start, and never brings her rights', async () => {
  await claimPlayer(await group.manage(), group.ids.Ann)
  const phone = await pick('Ann')
  expect(phone.admitted).toBe(false)
  await answerFirst(await group.manage(), 'in')
  expect(await nameOn(phone)).toBe('Ann')
  expect(allowed(await viewerOn(phone), 'manage-group')).toBeNull()
})

test.each([
  ['she', async (phone) => giveBackOwnName(await own(phone), phone.device)],
  ['the organizer', async () => freeName(await group.manage(), group.ids.Bea)],
])(
  'when %s undoes a wrong pick, what was typed under it goes, and the personal link still works',
  async (_, undo) => {
    const phone = await pick('Bea')
    await fillOwnContact(await own(phone), { email: 'cat@example.com', phone: '312-555-0103' })
    await writePayNames(await own(phone), { venmo: 'Cat' })
    await undo(phone)
    expect(await nameOn(phone)).toBeUndefined()
    expect(await freeNames()).toContain('Bea')
    expect(await db().player.findFirst({ where: { name: 'Bea' } })).toEqual(
      expect.objectContaining({ email: null, phone: null, payNames: {} }),
    )
    expect((await group.as('Bea')).player.name).toBe('Bea')
  },
)

test('someone who is not on the list is added, taken for someone who is, or turned down', async () => {
  const ask = (name) => askToBeAdded(holderProof(link, null, null), name, {})
  await expect(ask('bea')).rejects.toThrow('Bea is on the list')
  const phones = [await ask('Una'), await ask('Kitty'), await ask('Eve')]
  for (const answer of [{ role: 'member' }, { playerId: group.ids.Cat }, 'no'])
    await answerFirst(await group.manage(), answer)
  expect(await Promise.all(phones.map(nameOn))).toEqual(['Una', 'Cat', undefined])
  expect(await Promise.all(phones.map(({ device }) => wasTurnedDown(device)))).toEqual([false, false, true])
})

test('a typed name never lets her in, and asking again replaces the first time', async () => {
  const access = holderProof(await openGroupAddress(group.id), null, null)
  const first = await askByName(access, 'Be', {})
  const second = await askByName(access, 'bea Ortiz', { earlier: first.device })
  expect(await nameOn(second)).toBeUndefined()
  expect(await listKnocks(await group.manage())).toMatchObject([{ player: { name: 'Bea' } }])
})

test('closing or replacing the link leaves everyone in, and replacing her own link turns her phones out', async () => {
  const phone = await pick('Bea')
  await writeJoinLink(await group.manage(), true)
  expect(await openJoinLink(token)).toBeNull()
  await writeJoinLink(await group.manage(), false)
  expect([await nameOn(phone), (await pick('Cat')).admitted]).toEqual(['Bea', false])
  await replaceLink(await group.manage(), group.ids.Bea)
  expect(await nameOn(phone)).toBeUndefined()
})

test('whoever was locked out of a name cannot pick it again', async () => {
  await pick('Bea')
  await replaceLink(await group.manage(), group.ids.Bea)
  expect((await pick('Bea')).admitted).toBe(false)
})

test('what the wrong woman typed goes though the right one has come in since, and so does a link that was sent to her', async () => {
  const phone = await pick('Bea')
  await fillOwnContact(await own(phone), { email: 'cat@example.com', phone: null })
  await writePayNames(await own(phone), { venmo: 'Cat' })
  const { linkToken } = await db().player.findFirst({ where: { name: 'Bea' } })
  await pick('Bea')
  await db().notice.updateMany({ data: { sentAt: now() } })
  await noteJoined(linkToken)
  await freeName(await group.manage(), group.ids.Bea)
  expect(await db().player.findFirst({ where: { name: 'Bea' } })).toEqual(
    expect.objectContaining({ email: null, payNames: {}, linkToken: expect.not.stringMatching(linkToken) }),
  )
  expect(await freeNames()).toContain('Bea')
})

test('a link that was texted to the wrong woman’s own number goes too', async () => {
  const { linkToken } = await db().player.update({
    where: { id: group.ids.Bea },
    data: { phone: '312-555-0102' },
  })
  await writeTextConsent(await own(await pick('Bea')), '312-555-0103')
  await db().notice.updateMany({ data: { sentAt: now() } })
  await freeName(await group.manage(), group.ids.Bea)
  expect(await db().player.count({ where: { linkToken } })).toBe(0)
})

test('asking under her name again and again sends her two links a day', async () => {
  const access = holderProof(await openGroupAddress(group.id), null, null)
  for (let time = 0; time < 4; time++) await askByName(access, 'Bea', {})
  expect(await db().notice.count({ where: { kind: 'new-phone' } })).toBe(2)
})

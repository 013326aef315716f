import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import {
  findManualMessage,
  findManualMessageText,
  noteSentByHand,
} from '@/lib/features/notices/manual-messages'
import { addFundraiser } from '@/testing/fundraiser'
import { makeGroup } from '@/testing/group'
import { itIs, NIGHT, withWaysOut } from '@/testing/notices'
import { offerPlaces, removeFromFundraiser } from './door'
import { writeFundraiser } from './setting-up'
import { cancelParty, setOwnPlace } from './signing-up'

const site = withWaysOut()

let group, gala, minute

beforeEach(async () => {
  group = await makeGroup()
  gala = await addFundraiser(group, NIGHT, 3)
  minute = 10
  await gala.signUp('Ida', 'Jo', 'Kit')
})

/** Each does so a minute after the last. */
function later() {
  itIs(-40, `12:${++minute}`)
}
const join = (...names) => (later(), gala.signUp(...names))
const waiting = async () =>
  (await gala.guests()).flatMap(({ name, isWaiting }) => (isWaiting ? name : [])).join(' ')
const drop = async (name) => removeFromFundraiser(await gala.door(), (await gala.guest(name)).id)

test('places are kept for the party that is first in line, which moves up whole', async () => {
  await join('Pat', 'Quin')
  await join('Rae')
  await drop('Ida')
  await join('Sue')
  expect(await waiting()).toBe('Pat Quin Rae Sue')
  await drop('Jo')
  expect(await waiting()).toBe('Rae Sue')
  await drop('Kit')
  expect(await waiting()).toBe('Sue')
})

test('those behind move up when the first in line leaves it, could never fit, or is passed by hand', async () => {
  await join('Una', 'Val', 'Win', 'Xia')
  const pair = await join('Pat', 'Quin')
  for (const name of ['Rae', 'Sue']) await join(name)
  await drop('Ida')
  await offerPlaces(await gala.door(), (await gala.guest('Sue')).id)
  await drop('Jo')
  expect(await waiting()).toBe('Una Val Win Xia Pat Quin Rae')
  await cancelParty(gala.stranger(), pair)
  expect(await waiting()).toBe('Una Val Win Xia')
})

test('a week before the night, a kept place goes to the first who fits', async () => {
  await join('Pat', 'Quin')
  await join('Rae')
  await drop('Ida')
  itIs(-8)
  await site.tick()
  expect(await waiting()).toBe('Pat Quin Rae')
  itIs(-7)
  await site.tick()
  expect(await waiting()).toBe('Pat Quin')
})

test('more places move it up once the hostess has read who gets them, but not while the night is off', async () => {
  await join('Pat', 'Quin')
  await join('Rae')
  const asked = []
  const hostess = {
    ...(await gala.access('run-night')),
    ask: ({ consequences }) => asked.push(...consequences),
  }
  await writeFundraiser(hostess, {
    name: 'The food bank',
    about: '',
    amount: 2000,
    places: 5,
    collectorId: group.ids.Ann,
  })
  expect(asked).toEqual([
    expect.stringMatching(/^(Pat|Quin) comes off the waiting list, with all 2 who signed up together/),
  ])
  await gala.move('cancel')
  await db().ticket.deleteMany({ where: { player: { name: 'Ida' } } })
  await site.tick()
  expect(await waiting()).toBe('Rae')
  await gala.move('restore')
  await site.tick()
  expect(await waiting()).toBe('')
})

test('each is told once: a guest by e-mail, a member by her own way, and a guest with only a phone by the hostess', async () => {
  await db().player.update({ where: { id: group.ids.Bea }, data: { email: 'bea@example.com' } })
  await gala.book({ name: 'Pat', email: 'pat@example.com', phone: null })
  later()
  await setOwnPlace(await gala.access('answer-for-herself', 'Bea'), true)
  later()
  await gala.book({ name: 'Una', email: null, phone: '312-555-0150' })
  await site.tick()
  for (const name of ['Ida', 'Jo', 'Kit']) await drop(name)
  itIs(-40, '13:00')
  expect((await site.tick()).map(({ text }) => text).sort()).toEqual([
    expect.stringContaining('Room has come free on Thursday, October 9, so you’re off the waiting list.'),
    expect.stringContaining('You have 1 place'),
  ])
  const organizer = await group.member()
  const { to, message, manualMessage } = await findManualMessageText(
    organizer,
    await findManualMessage(organizer),
    '',
  )
  expect([to, message]).toMatchObject([
    [{ phone: '312-555-0150' }],
    expect.stringContaining('Una, room has come free'),
  ])
  await noteSentByHand(await gala.access('see-night-history'), 'change', {
    [gala.id]: manualMessage.night.revision,
  })
  itIs(-40, '14:00')
  expect([await site.tick(), await findManualMessage(organizer)]).toEqual([[], undefined])
})

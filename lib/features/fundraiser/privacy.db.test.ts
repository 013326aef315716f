import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { addFundraiser } from '@/testing/fundraiser'
import { contacts, makeGroup } from '@/testing/group'
import { refused } from '@/testing/refused'
import { removeFromFundraiser } from './door'
import { listGuests } from './guests'
import { writeFundraiser } from './setting-up'
import { cancelParty, setOwnPlace } from './signing-up'

let group, gala

beforeEach(async () => {
  group = await makeGroup()
  gala = await addFundraiser(group, group.today, 4)
})

const PAT = { name: 'Pat Hale', email: null, phone: '312-555-0140' }
const names = async () => (await gala.guests()).map(({ name }) => name)

test.for([
  ['Pat Hale', '312-555-0140'],
  ['pat', '+1 (312) 555 0140'],
  ['Patricia Hale', '3125550140'],
])('%s at %s cannot book again, and is not handed the first booking', async ([name, phone]) => {
  await gala.book(PAT, ...contacts('Quin'))
  expect(await gala.book({ ...PAT, name, phone }, ...contacts('Quin', 'Rae', 'Sue'))).toBeNull()
  expect(await names()).toEqual(['Pat Hale', 'Quin'])
})

test('a namesake, and someone who shares her phone, each book as if she had not', async () => {
  const hers = await gala.book(PAT)
  const others = [
    await gala.book({ ...PAT, phone: '312-555-0199' }),
    await gala.book({ ...PAT, name: 'Tom Hale' }),
    await gala.book({ ...PAT, name: 'P' }),
  ]
  expect(new Set([hers, null, ...others]).size).toBe(5)
})

const BY_MAIL = { ...PAT, email: 'pat@example.com', phone: null }
const repeats = async () =>
  (await gala.guests()).flatMap(({ name, mayAlsoBe }) => (mayAlsoBe ? `${mayAlsoBe}, ${name}` : []))

test('someone who gave both her phone and her e-mail is known again by either', async () => {
  await gala.book({ ...BY_MAIL, phone: PAT.phone })
  expect([await gala.book(PAT), await gala.book(BY_MAIL)]).toEqual([null, null])
})

test.for([
  [[BY_MAIL], ['Pat Hale, Pat Hale (2)']],
  [[{ ...BY_MAIL, name: 'Patricia hale' }], ['Pat Hale, Patricia hale']],
  [[{ ...BY_MAIL, name: 'Quin' }, ...contacts('Pat Hale')], ['Pat Hale, Pat Hale (2)']],
  [[{ ...BY_MAIL, name: 'Pat Hill' }], []],
  [[{ ...PAT, phone: '312-555-0199' }], []],
])(
  'after Pat Hale has booked by phone, %j books, and the door is asked about %j',
  async ([people, asked]) => {
    await gala.book(PAT)
    expect(await gala.book(...people)).not.toBeNull()
    expect(await repeats()).toEqual(asked)
  },
)

test('two of one name who have both come are two people', async () => {
  await gala.book(PAT)
  await gala.book(BY_MAIL)
  await gala.checkIn('Pat Hale')
  expect(await repeats()).toHaveLength(1)
  await gala.checkIn('Pat Hale (2)')
  expect(await repeats()).toEqual([])
})

test('she can book again once she has given up her place', async () => {
  await cancelParty(gala.stranger(), await gala.book(PAT))
  expect(await gala.book(PAT)).not.toBeNull()
})

test('a member has one place, whether she takes it on the public page first or second', async () => {
  await db().player.update({ where: { id: group.ids.Bea }, data: { phone: PAT.phone } })
  const bea = await gala.access('answer-for-herself', 'Bea')
  await setOwnPlace(bea, true)
  expect(await gala.book({ ...PAT, name: 'Bea' })).toBeNull()
  await setOwnPlace(bea, false)
  await gala.book({ ...PAT, name: 'Bea' })
  await expect(setOwnPlace(bea, true)).rejects.toThrow(refused('done-already'))
})

test.for([
  ['Olive', 'an organizer', true],
  ['Ann', 'the hostess', true],
  ['Bea', 'the collector', true],
  ['Cat', 'any other member', false],
])('a guest’s contact, for %s, %s: %s', async ([name, , isShown]) => {
  const details = { name: 'The food bank', about: '', amount: 2000, places: 4, collectorId: group.ids.Bea }
  await writeFundraiser(await gala.access('run-night'), details)
  await gala.signUp('Quin', 'Rae', 'Sue', 'Tam')
  await gala.book(PAT)
  const [volunteer, questions] = [await gala.access('work-the-door', name), []]
  await removeFromFundraiser(
    { ...volunteer, ask: (asked) => questions.push(asked) },
    (await gala.guest('Quin')).id,
  )
  const seen = [await listGuests(volunteer, await gala.total()), questions]
  expect(seen.map((each) => JSON.stringify(each).includes(PAT.phone))).toEqual([isShown, isShown])
  const history = await db().historyEntry.findMany({ where: { groupId: group.id } })
  expect(history.flatMap(Object.values).join()).not.toContain(PAT.phone)
})

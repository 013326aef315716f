import { beforeEach, expect, test } from 'vitest'
import { db } from '@/lib/base/db/client'
import { NO_TOTALS } from '@/lib/bunco/cards'
import { authorizeAt } from '@/lib/core/access/access'
import { openLink } from '@/lib/core/links/open-link'
import { replaceCalendarToken } from '@/lib/features/calendar/mutations'
import { findCalendarToken, playerCalendar } from '@/lib/features/calendar/queries'
import { applyOperations } from '@/lib/features/cards/operations'
import { writeSheet } from '@/lib/features/cards/totals'
import { writeTextConsent } from '@/lib/features/delivery/text-consent'
import { makeArchive } from '@/lib/features/exports/archive-make'
import { handOver } from '@/lib/features/handing-over/mutations'
import { replaceInvitationToken } from '@/lib/features/invitations/mutations'
import { recordHandOver } from '@/lib/features/kitty/hand-overs'
import { heldBy, readHoldings } from '@/lib/features/kitty/holdings'
import { takePartPayment } from '@/lib/features/kitty/mutations'
import { reverseNightEntry } from '@/lib/features/kitty/undoing'
import { mergePlayers } from '@/lib/features/merging/mutations'
import { postponeTo, setNightStatus } from '@/lib/features/nights/status'
import { readNews } from '@/lib/features/notices/news'
import { stepAtNight, writePayNames } from '@/lib/features/paying/mutations'
import { updateOwnDetails, updatePlayer } from '@/lib/features/roster/mutations'
import { writeHostingWishes } from '@/lib/features/schedule/hosting'
import { claimDish, createDishes } from '@/lib/features/schedule/preparations'
import { createSwap } from '@/lib/features/schedule/swaps'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { requestSub } from '@/lib/features/subs/requests'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { mailedToken, newBrowser } from '@/testing/links'
import { refused } from '@/testing/refused'
import { answerClaim } from './admitting'
import { endWrongPhone } from './ending'

let group, anns, beas

const at = async (phone, night, permission) => authorizeAt(await phone.viewer(), night.id, permission)
const bea = () => db().player.findUnique({ where: { id: group.ids.Bea } })
const DETAILS = { name: 'Bea', email: null, phone: null, address: '9 Birch Rd' }

/** Every row but the history, and the count that calendars go by. */
async function rows() {
  const { HistoryEntry, Night, ...tables } = (await makeArchive(await group.manage())).tables
  return {
    ...tables,

    nights: Night.map(({ revision, changedAt, ...night }) => night).sort((one, other) =>
      one.id.localeCompare(other.id),
    ),
  }
}

beforeEach(async () => {
  group = await makeGroup()
  await updatePlayer(await group.manage(), { ...DETAILS, playerId: group.ids.Bea, role: 'member' })
  anns = await group.addNight(group.inDays(10))
  beas = await group.addNight(group.inDays(40), { hostessId: group.ids.Bea })
})

test.each([
  ['she', (phone, ask) => phone.giveBack(ask)],
  ['the organizer', async (phone, ask) => endWrongPhone({ ...(await group.manage()), ask }, phone.row.id)],
])('when %s undoes a wrong pick, all that it did is listed and put back', async (_, undo) => {
  await createDishes(await anns.access('run-night'), ['Salad'])
  await group.givePayNames('Ann', { venmo: 'Ann-Park' })
  const later = await group.addNight(group.inDays(70), { hostessId: group.ids.Bea, directions: 'Side door' })
  await anns.settle('buy-ins', 'Cat')
  const before = await rows()

  const phone = await newBrowser(group).pick('Bea')
  const own = await phone.may('edit-own-details')
  await updateOwnDetails(own, {
    name: 'Dotty',
    email: 'dot@example.com',
    phone: '312-555-0104',
    address: '4 Oak Ave',
    birthday: '03-12',
  })
  await writePayNames(own, { venmo: 'Dot' })
  await writeTextConsent(own, '312-555-0104')
  await writeHostingWishes(own, {
    playerId: group.ids.Bea,
    excused: true,
    blockedMonths: [5],
    wishedMonths: [],
  })
  await claimDish(await at(phone, anns, 'bring-something'), (await db().dish.findFirst()).id, true)
  await stepAtNight(await at(phone, anns, 'settle-own-money'), {
    kind: 'buy-in',
    playerId: group.ids.Bea,
    amount: 500,
    step: 'paid',
  })
  await requestSub(await at(phone, anns, 'find-subs'), group.ids.Bea, [group.ids.Zoe])
  await createSwap(await at(phone, beas, 'run-night'), anns.id)
  await handOver(await at(phone, later, 'run-night'), { hostessId: group.ids.Cat })

  const asked = []
  await undo(phone, (question) => asked.push(...question.consequences))
  expect(await rows()).toEqual(before)
  expect((await bea()).textNumber).toBeNull()
  expect(asked.join(' ')).toMatch(/put back.*Dotty’s.*address.*answer.*request.*swap.*Salad.*paid/)
  expect([await phone.name(), (await group.as('Bea')).player.name]).toEqual([undefined, 'Bea'])
  expect(await (await newBrowser(group).pick('Bea')).name()).toBe('Bea')
})

test('a wrong name on an invitation gives the seat back, and the sub who had taken it is told', async () => {
  const phone = await newBrowser(group).answer('Bea', anns, false)
  await requestSub(await phone.claim('Bea', anns), group.ids.Bea, [group.ids.Zoe])
  await group.answerLink((await findOpenRequest(await anns.access('find-subs'), group.ids.Bea)).token, 'Zoe')
  await phone.giveBack()
  const { attendees, absent, requests } = await anns.read()
  expect([attendees.filter(({ answered }) => answered), absent, requests]).toEqual([[], [], []])
  expect(await anns.names()).toBe('Ann Bea Cat Dot')
  expect(await readNews((await group.member()).group, group.ids.Zoe)).toMatchObject([
    { differences: ['no-seat'] },
  ])
})

test('history says that an answer was taken back, and not that she is now playing', async () => {
  const phone = await newBrowser(group).answer('Bea', anns, false)
  await phone.giveBack()
  const entries = await db().historyEntry.findMany({
    where: { nightId: anns.id, aboutId: group.ids.Bea },
    orderBy: { id: 'asc' },
  })
  expect(entries.map(({ after }) => after)).toEqual(['not playing', 'taken back'])
})

test('turning a phone down takes its answer back', async () => {
  const phone = await newBrowser(group).answer('Bea', anns, false)
  await answerClaim(await group.manage(), phone.row.id, 'no')
  expect(await anns.names()).toBe('Ann Bea Cat Dot')
})

test('the real one stays in, and keeps what she has saved since', async () => {
  const [wrong, right] = [await newBrowser(group).pick('Bea'), await newBrowser(group).pick('Bea')]
  await updateOwnDetails(await wrong.may('edit-own-details'), {
    ...DETAILS,
    email: 'dot@example.com',
    phone: '312-555-0104',
  })
  await writeAnswer(await at(wrong, anns, 'answer-for-herself'), false, false)
  const sentToWrong = await mailedToken(group, 'Bea', 'sign-in')
  await answerClaim(await group.manage(), right.row.id, 'in')
  await updateOwnDetails(await right.may('edit-own-details'), {
    ...DETAILS,
    email: 'bea@example.com',
    phone: '312-555-0104',
  })
  await writeAnswer(await at(right, anns, 'answer-for-herself'), false, false)

  await endWrongPhone(await group.manage(), wrong.row.id)
  expect([await wrong.name(), await right.name()]).toEqual([undefined, 'Bea'])
  expect(await bea()).toMatchObject({ email: 'bea@example.com', phone: null })
  expect(await anns.names()).toBe('Ann Cat Dot')
  expect(await openLink(sentToWrong, 'come-in')).toBeNull()
})

test('what a wrong phone saved does not come back when the phone that saved over it is ended too', async () => {
  const phones = [await newBrowser(group).pick('Bea'), await newBrowser(group).pick('Bea')]
  await answerClaim(await group.manage(), phones[1].row.id, 'in')
  for (const [index, phone] of phones.entries())
    await updateOwnDetails(await phone.may('edit-own-details'), { ...DETAILS, email: `${index}@example.com` })
  for (const phone of phones) await endWrongPhone(await group.manage(), phone.row.id)
  expect((await bea()).email).toBeNull()
})

test('a second browser that it mailed itself into is taken back with it', async () => {
  const first = await newBrowser(group).pick('Bea')
  await updateOwnDetails(await first.may('edit-own-details'), { ...DETAILS, email: 'dot@example.com' })
  const second = await newBrowser(group).openOwnLink(await mailedToken(group, 'Bea', 'sign-in'))
  await updateOwnDetails(await second.may('edit-own-details'), { ...DETAILS, email: 'dotty@example.com' })
  await endWrongPhone(await group.manage(), first.row.id)
  expect([await second.name(), (await bea()).email]).toEqual([undefined, null])
})

test('a month that has been wished for since is not blocked again', async () => {
  const wishes = { playerId: group.ids.Bea, excused: false, blockedMonths: [], wishedMonths: [] }
  await writeHostingWishes(await group.manage(), { ...wishes, blockedMonths: [5, 6] })
  const phone = await newBrowser(group).pick('Bea')
  await writeHostingWishes(await phone.may('edit-own-details'), wishes)
  await writeHostingWishes(await group.manage(), { ...wishes, wishedMonths: [5] })
  await phone.giveBack()
  expect(await bea()).toMatchObject({ blockedMonths: [6], wishedMonths: [5] })
})

test('a sub whom it released has her seat again', async () => {
  await anns.standIn({ playerId: group.ids.Zoe, forPlayerId: group.ids.Bea })
  await expect(newBrowser(group).answer('Bea', anns, true)).rejects.toThrow(refused('not-let-in'))
  const phone = await newBrowser(group).pick('Bea')
  await writeAnswer(await at(phone, anns, 'answer-for-herself'), true, true)
  await phone.giveBack()
  expect((await anns.read()).attendees.at(-1)).toMatchObject({
    player: { name: 'Zoe' },
    forPlayer: { name: 'Bea' },
  })
})

test('once the invitation is replaced, a stranger’s answer does not keep the real one from giving hers', async () => {
  await newBrowser(group).answer('Bea', anns, false)
  await replaceInvitationToken(await anns.access('run-night'))
  await newBrowser(group).answer('Bea', anns, true)
  expect(await anns.names()).toBe('Ann Bea Cat Dot')
})

test('the wrong phone’s calendar ends with its links, and her own calendar and mail do not', async () => {
  const wrong = await newBrowser(group).pick('Bea')
  const right = await newBrowser(group).openOwnLink(await mailedToken(group, 'Bea', 'sign-in'))
  const feeds = []
  for (const phone of [right, wrong]) {
    expect(await findCalendarToken(await phone.may())).toBeUndefined()
    await replaceCalendarToken(await phone.may())
    feeds.push(await findCalendarToken(await phone.may()))
  }
  const [, inFeed] = (await playerCalendar(feeds[1], '')).replaceAll('\r\n ', '').match(/night\/(\S+)/)
  expect([
    await openLink(inFeed, 'open-invitation'),
    await openLink(inFeed, 'answer-invitation'),
  ]).toMatchObject([{ nightId: anns.id }, null])

  await endWrongPhone(await group.manage(), wrong.row.id)
  expect([await playerCalendar(feeds[1], ''), await openLink(inFeed, 'open-invitation')]).toEqual([
    null,
    null,
  ])
  expect([await playerCalendar(feeds[0], ''), await right.name()]).toEqual([
    expect.stringContaining('9 Birch Rd'),
    'Bea',
  ])
})

test('a night that has been played stays as it was', async () => {
  const tonight = await group.addNight(group.today)
  const phone = await newBrowser(group).answer('Bea', tonight, true)
  await tonight.enter(FOUR_CARDS)
  await phone.giveBack()
  expect(await tonight.cardOf('Bea')).toMatchObject({ wins: 10 })
})

test.each([
  ['moved', () => anns.change({ date: group.inDays(11) }), () => anns.change({ date: group.inDays(10) })],
  ['cancelled', () => anns.move('cancel'), () => anns.move('restore')],
])(
  'a wrong name’s answer does not come back with a night that was %s meanwhile',
  async (_, change, putBack) => {
    const phone = await newBrowser(group).answer('Cat', anns, false)
    await change()
    await phone.giveBack()
    await putBack()
    expect(await anns.names()).toBe('Ann Bea Cat Dot')
  },
)

test('a wrong name’s answer is taken back after that player has been merged with another', async () => {
  const phone = await newBrowser(group).answer('Cat', anns, false)
  await mergePlayers(await group.manage(), { keptId: group.ids.Dot, goneId: group.ids.Cat })
  expect(await anns.names()).toBe('Ann Bea')
  await phone.giveBack()
  expect(await anns.names()).toBe('Ann Bea Dot')
})

test('a night that it called off is back on, and one that it put back on is off again', async () => {
  const off = await group.addNight(group.inDays(70), { hostessId: group.ids.Bea })
  await off.move('postpone')
  const phone = await newBrowser(group).pick('Bea')
  await setNightStatus(await at(phone, beas, 'run-night'), 'cancel')
  await postponeTo(await at(phone, off, 'run-night'), group.inDays(77))
  await phone.giveBack()
  expect([await beas.read(), await off.read()]).toMatchObject([
    { status: 'planned' },
    { status: 'cancelled', postponed: true, date: group.inDays(70) },
  ])
})

test.each([
  ['open', [0, 0], ['Dot']],
  ['closed', [1, 8], ['Cat', 'Dot']],
])(
  'its marks, cards and cash go unless the night has been closed since, and this one was left %s',
  async (status, figures, paid) => {
    const tonight = await group.addNight(group.today, { hostessId: group.ids.Bea })
    const phone = await newBrowser(group).pick('Bea')
    const recorder = await at(phone, tonight, 'record-night')
    await applyOperations(await at(phone, tonight, 'write-own-card'), group.ids.Bea, [
      { id: 'first-tap', kind: 'mark', round: 1, mark: 'W' },
    ])
    await writeSheet(recorder, { cards: { [group.ids.Cat]: { ...NO_TOTALS, version: 0, wins: 8 } } })
    await takePartPayment(recorder, group.ids.Cat, 200)
    await tonight.settle('buy-ins', 'Dot')
    if (status === 'closed')
      await tonight.nameWinners(
        Object.fromEntries((await tonight.read()).prizePlan.prizes.map(({ id }) => [id, ['Ann']])),
      )
    if (status === 'closed') await tonight.move('reopen')
    await phone.giveBack()
    expect([(await tonight.cardOf('Bea')).wins ?? 0, (await tonight.cardOf('Cat')).wins ?? 0]).toEqual(
      figures,
    )
    expect((await tonight.book()).lines.flatMap(({ paid, name }) => (paid > 0 ? name : []))).toEqual(paid)
  },
)

test('a payment that it undid is put back, unless it has been entered again, and its hand-over is undone', async () => {
  const tonight = await group.addNight(group.today, { hostessId: group.ids.Bea })
  for (const name of ['Cat', 'Dot']) await tonight.settle('buy-ins', name)
  const phone = await newBrowser(group).pick('Bea')
  const recorder = await at(phone, tonight, 'record-night')
  for (const { id } of (await tonight.book()).entries) await reverseNightEntry(recorder, id)
  await takePartPayment(recorder, group.ids.Dot, 500)
  await tonight.settle('buy-ins', 'Cat')
  await recordHandOver(await phone.may('see-group'), {
    fromId: group.ids.Bea,
    toId: group.ids.Ann,
    amount: 700,
  })
  await phone.giveBack()
  expect((await tonight.book()).lines.map(({ paid }) => paid)).toEqual([0, 0, 500, 500])
  expect(heldBy(await readHoldings(db(), group.id), group.ids.Ann)).toBe(0)
})

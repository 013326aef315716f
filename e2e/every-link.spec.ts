// Finds every message that the site can write, and opens its link in a browser with no cookies.
import fs from 'node:fs'
import { db } from '@/lib/base/db/client'
import { updateInstallation } from '@/lib/base/db/installation'
import { authorize, holderProof } from '@/lib/core/access/access'
import { openGroupAddress } from '@/lib/core/links/open-link'
import { createAnnouncement } from '@/lib/features/announcements/mutations'
import { replaceCalendarToken } from '@/lib/features/calendar/mutations'
import { nightCalendar, playerCalendar } from '@/lib/features/calendar/queries'
import { createOrganizerLink } from '@/lib/features/groups/organizers'
import { chatPathOf } from '@/lib/features/invitations/queries'
import { askByName } from '@/lib/features/joining/coming-in'
import { recordHandOver } from '@/lib/features/kitty/hand-overs'
import { compose, NOTICES } from '@/lib/features/notices/kinds'
import * as texts from '@/lib/features/notices/texts'
import { roomToken } from '@/lib/features/play/room-code'
import { listSwaps, swapOfferToken, wishesToken } from '@/lib/features/schedule/queries'
import { createSwap } from '@/lib/features/schedule/swaps'
import { writePublicLink } from '@/lib/features/story/mutations'
import { publicToken } from '@/lib/features/story/public'
import { findRecap, recapText } from '@/lib/features/story/recap'
import { requestToken } from '@/lib/features/subs/queries'
import { addFundraiser } from '@/testing/fundraiser'
import { FOUR_CARDS, makeGroup } from '@/testing/group'
import { groupToken, mailedToken } from '@/testing/links'
import { expect, test } from './support/fixtures'

const ORIGIN = 'https://site.example'
const NO_LINK = null

/** A night that is played, one tonight, one with a sub and an open seat, and a later one. */
async function makeScene() {
  const group = await makeGroup({ subs: ['Mae', 'Yan', 'Zoe'] })
  const [played, tonight, next, later] = [
    await group.addNight(group.inDays(-1)),
    await group.addNight(group.today),
    await group.addNight(group.inDays(5), { place: '12 Elm Street' }),
    await group.addNight(group.inDays(40), { hostessId: group.ids.Bea }),
  ]
  const organizer = await group.manage()
  await group.givePayNames('Ann', { venmo: 'Ann-Park' })
  await played.enter(FOUR_CARDS, { traveler: 'Ann' })
  await played.close()
  await played.pay('Dot', 'paid')
  await group.answerLink(await next.askSubs('Cat', 'Zoe'), 'Zoe')
  await next.askSubs('Dot', 'Yan')
  await createSwap(await next.access('run-night'), later.id)
  await createOrganizerLink(organizer, 'Una')
  await writePublicLink(organizer, true)
  await askByName(holderProof(await openGroupAddress(group.id), null, null), 'Una', {})
  await replaceCalendarToken(authorize(await group.as('Bea'), 'choose-own-reminders'))
  const [, open] = await db().subRequest.findMany({ orderBy: { id: 'asc' } })
  return {
    group,
    organizer,
    played,
    tonight,
    next,
    later,
    open: { ...open, token: await requestToken(db(), organizer, open) },
    invitation: await db().link.findFirst({ where: { kind: 'organizer' } }),
  }
}

/** By the name of the function that writes it: the message, and what its link must show. */
async function readyMessages({ group, organizer, next, later, open, invitation }) {
  const [member, night, named] = [await group.member(), await next.read(), organizer.group]
  const invited = { group: named, night, origin: ORIGIN, link: ORIGIN + (await chatPathOf(member, night)) }
  const [swap] = await listSwaps(member)
  const given = {
    joinText: [[named, ORIGIN, await groupToken(group)], 'Tap your name'],
    letMeInText: [[group.id, ORIGIN], 'I’m an organizer'],
    wishesText: [[named, ORIGIN, await wishesToken(organizer)], 'Which months could you host?'],
    invitationText: [[invited], 'Are you coming?'],
    nudgeText: [[invited, [{ name: 'Bea' }]], 'Are you coming?'],
    subRequestText: [[invited, null, open.token], 'Can you play?'],
    backedOutText: [[invited, null, open.token], 'Can you play?'],
    swapOfferText: [[swap, ORIGIN, await swapOfferToken(swap)], 'Ann would like to swap'],
    personalLinkText: [
      [named, { name: 'Bea' }, `${ORIGIN}/join/${group.grants.Bea.links[0].token}`],
      'Hello, Bea!',
    ],
    organizerLinkText: [[named, `${ORIGIN}/welcome/${invitation.token}`], 'Will you help organize?'],
    describeInvitation: [[named, night], NO_LINK],
    describeSwapOffer: [[swap], NO_LINK],
    newDatesText: [[named, [night]], NO_LINK],
    cancellationText: [[invited], NO_LINK],
    subFoundText: [[night, { name: 'Zoe' }, null], NO_LINK],
    releaseText: [[night], NO_LINK],
    swapText: [[[night, await later.read()]], NO_LINK],
    noSwapText: [[night], NO_LINK],
  }
  return Object.fromEntries(
    Object.entries(given).map(([name, [values, shows]]) => [name, [texts[name](...values), shows]]),
  )
}

/** By kind. A second thing to show is what follows “Come on in”. */
async function notices({ group, played, tonight, next, later, open, invitation }) {
  const to = (name, fields) => ({ playerId: group.ids[name], ...fields })
  const about = async (night, name, fields) => to(name, { nightId: night.id, ...fields })
  const reminder = async (night, name) => about(night, name, { date: (await night.read()).date })
  const stranger = await db().account.create({
    data: { name: 'Una', email: 'una@example.com', passwordHash: '', confirmed: false },
  })
  const gala = await addFundraiser(group, group.inDays(20))
  await gala.signUp('Pat')
  const guest = await db().player.update({
    where: { id: (await gala.guest('Pat')).id },
    data: { email: 'pat@example.com' },
  })
  await db().account.update({ where: { id: group.account.id }, data: { isOperator: true } })
  await updateInstallation({ folderFailure: 'The disk is read-only.' })
  await later.answer('Cat', 'maybe')
  await db().answer.updateMany({ where: { isMaybe: true }, data: { note: 'No nuts', at: new Date(0) } })
  await db().player.update({ where: { id: group.ids.Mae }, data: { byPhone: true } })
  await next.standIn({ playerId: group.ids.Mae })
  await createAnnouncement(await next.access('run-night'), 'Park on the street.', true)
  const announcement = await db().announcement.findFirst()
  const forMae = await db().notice.findFirst({ where: { playerId: group.ids.Mae } })
  await recordHandOver(await group.member(), { fromId: group.ids.Ann, toId: group.ids.Bea, amount: 500 })
  const given = {
    'signed-up': [{ guestId: guest.id }, 'You have 1 place.'],
    'site-trouble-mail': [{ accountId: group.account.id, trouble: 'folder' }, 'Organizers sign in here'],
    'site-trouble': [to('Ann', { trouble: 'folder' }), 'Organizers sign in here'],
    'password-reset': [{ accountId: group.account.id }, 'Choose a new password'],
    'confirm-address': [{ accountId: stranger.id }, 'Is this you?'],
    'organizer-invitation': [{ invitationId: invitation.id, email: '' }, 'Will you help organize?'],
    'own-link': [to('Bea'), 'Hello, Bea!', 'Next time'],
    invitation: [to('Bea'), 'Hello, Bea!', 'Next time'],
    'new-phone': [to('Bea', { to: `/groups/${group.id}/kitty` }), 'Hello, Bea!', 'The kitty'],
    'phone-waiting': [to('Bea'), 'I’m an organizer'],
    news: [to('Cat'), 'Zoe is playing for you'],
    'said-paid': [to('Ann'), 'I’m an organizer'],
    'cash-handed': [to('Bea', { handOverId: (await db().cashHandOver.findFirst()).id }), 'I’m an organizer'],
    'texts-agreed': [to('Bea'), NO_LINK],
    hosting: [await reminder(next, 'Ann'), 'Hello, Ann!', 'Where is it?'],
    invite: [await reminder(next, 'Bea'), 'Are you coming, Bea?'],
    reminder: [await reminder(next, 'Bea'), 'Are you coming, Bea?'],
    maybe: [await reminder(later, 'Cat'), 'You said maybe'],
    announcement: [await about(next, 'Bea', { announcementId: announcement.id }), 'Park on the street'],
    'answer-note': [await about(later, 'Bea', { fromId: group.ids.Cat }), 'Hello, Bea!', 'No nuts'],
    'please-phone': [
      await about(next, 'Ann', { memberId: group.ids.Mae, noticeId: forMae.id }),
      'Hello, Ann!',
      'Who’s playing',
    ],
    'seats-open': [await reminder(next, 'Dot'), 'Let’s find your sub'],
    'head-count': [await reminder(next, 'Ann'), 'Hello, Ann!', 'Who’s playing'],
    tonight: [await reminder(next, 'Zoe'), '12 Elm Street'],
    winners: [await reminder(played, 'Bea'), 'The winners'],
    'please-close': [await reminder(tonight, 'Ann'), 'Hello, Ann!', 'Enter the cards'],
    owed: [await reminder(played, 'Bea'), 'Pay with Venmo'],
    'sub-asked': [await about(next, 'Yan', { requestId: open.id }), 'Is that a yes, Yan?'],

    'swap-asked': [
      await about(next, 'Bea', { swapId: (await db().swap.findFirst()).id }),
      'Ann would like to swap',
    ],
    'swap-declined': [await about(next, 'Ann', { otherNightId: later.id }), 'Hello, Ann!', 'Hosted by Ann'],
  }
  const worded = {}
  for (const [kind, [fields, ...shows]] of Object.entries(given)) {
    const { text, path } = await compose({ kind, ...fields }, 'mail')
    if (!text) throw new Error(`The scene leaves nothing for “${kind}” to say`)
    worded[kind] = [path ? `${text} ${ORIGIN}${path}` : text, ...shows]
  }
  return worded
}

/** Calendars, QR codes and the rest, by what their link is to. */
async function others({ group, organizer, played, tonight, next }) {
  const [member, night] = [await group.member(), await played.read()]
  const unfolded = (calendar) => calendar.replaceAll('\r\n ', '')
  return {
    recap: [
      recapText(
        member.group,
        night,
        await findRecap(member, night),
        ORIGIN + (await chatPathOf(member, night)),
      ),
      'The winners',
    ],
    feed: [
      unfolded(
        await playerCalendar((await db().link.findFirst({ where: { kind: 'calendar' } })).token, ORIGIN),
      ),
      'The winners',
    ],
    event: [
      unfolded(await nightCalendar(await next.access('see-invitation', 'Zoe'), ORIGIN)),
      'Hosted by Ann',
    ],
    room: [
      `${ORIGIN}/room/${await roomToken(await tonight.access('see-night'), await tonight.read())}`,
      'Who are you?',
    ],
    standings: [
      `${ORIGIN}/standings/${await publicToken(authorize(await group.as('Olive'), 'manage-group'))}`,
      organizer.group.name,
    ],
    stopMail: [`${ORIGIN}/stop-mail/${await mailedToken(group, 'Bea', 'stop-mail')}`, 'No more mail?'],
  }
}

async function seed() {
  const scene = await makeScene()
  return { ready: await readyMessages(scene), notices: await notices(scene), others: await others(scene) }
}

test.describe(() => {
  test.use({ siteOptions: { seed } })

  test('every link in every message lands on what it promised, with no cookies', async ({
    site,
    newPhone,
  }) => {
    const { ready, notices, others } = site.seeded
    expect(Object.keys(ready).sort(), 'each ready-written message is here').toEqual(Object.keys(texts).sort())
    expect(Object.keys(notices).sort(), 'each kind of notice is here').toEqual(Object.keys(NOTICES).sort())

    const visitor = await newPhone()
    for (const [name, [message, shows, thenShows]] of [ready, notices, others].flatMap(Object.entries)) {
      const link = message.match(/https:\/\/site\.example(\S+)/)?.[1] ?? NO_LINK
      expect(link === NO_LINK, `${name} has a link only if it promises something`).toBe(shows === NO_LINK)
      if (link === NO_LINK) continue
      await visitor.page.context().clearCookies()
      await visitor.page.goto(link)
      await expect(visitor.text(shows).first(), name).toBeVisible()
      if (!thenShows) continue
      await visitor.button('Come on in').click()
      await expect(visitor.text(thenShows).first(), name).toBeVisible()
    }
  })
})

/** Each kind of path that is made into a whole address, which is how a link leaves the site. */
const SENT_OUT = {
  calendarPath: 'a calendar’s own address, which the tests of the feed open',
  chatPathOf: 'invitationText',
  groupLinkPath: 'joinText',
  groupPath: 'letMeInText',
  invitationPath: 'feed',
  organizerLinkPath: 'organizerLinkText',
  personalLinkPath: 'personalLinkText',
  publicPath: 'standings',
  roomPath: 'room',
  subRequestPath: 'subRequestText',
  swapPath: 'swapOfferText',
  wishesPath: 'wishesText',
}

test('no other kind of link leaves the site, and only one that needs an organizer leads inside a group', () => {
  const joined = ['app', 'components', 'lib']
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [
      ...fs.readFileSync(file, 'utf8').matchAll(/[oO]rigin(?:\(\))?(?:\}\$\{| \+\s+)\(?(?:await )?(\w+)\(/g),
    ])
    .map(([, maker]) => maker)
  expect([...new Set(joined)].sort()).toEqual(Object.keys(SENT_OUT))
  expect(joined.filter((maker) => maker === 'groupPath')).toHaveLength(1)
})

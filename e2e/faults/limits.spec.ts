import { db } from '@/lib/base/db/client'
import { TOO_MANY_TRIES } from '@/lib/base/rate-limits/attempts'
import { hashPassword } from '@/lib/base/secrets/passwords'
import { enterGuests } from '@/lib/features/lineup/stand-ins'
import { roomToken } from '@/lib/features/play/room-code'
import { callAction } from '@/testing/actions'
import { TEST_SECRET } from '@/testing/direct'
import { addFundraiser } from '@/testing/fundraiser'
import { contacts, makeGroup } from '@/testing/group'
import { groupToken, invitationToken } from '@/testing/links'
import { expect, test } from '../support/fixtures'
import { createSite } from '../support/site'

const GUESTS = Array.from({ length: 388 }, (_, index) => `Guest ${index}`)

const TWELVE = 'Ann Bea Cat Dot Eve Fay Gail Hope Ida Joy Kim Lou'.split(' ')

async function seed() {
  const group = await makeGroup({ members: TWELVE })
  await db().account.updateMany({ data: { passwordHash: await hashPassword('three dice') } })
  const night = await group.addNight(group.today)
  await enterGuests(await night.access('record-night'), contacts(...GUESTS))
  const record = await night.read()
  return {
    email: group.account.email,
    groupId: group.id,
    members: TWELVE.map((name) => group.ids[name]),
    joinToken: await groupToken(group),
    inviteToken: await invitationToken(group, await group.addNight(group.inDays(7))),
    token: await roomToken(await night.access('see-night'), record),
    signUpToken: (await addFundraiser(await makeGroup(), group.inDays(1), 400)).token,
    players: record.attendees.map(({ player }) => player.id),
  }
}

test.use({ siteOptions: { onServer: true, seed } })

test('wrong passwords are counted across instances, and a forwarded address is believed only behind a proxy', async ({
  site,
}) => {
  const twin = await createSite({
    settings: { DATABASE_URL: site.environment.DATABASE_URL, AUTH_SECRET: TEST_SECRET, TRUST_PROXY: 'true' },
  })
  const signIn = async ({ url }, password, headers?) =>
    (await callAction(url, 'signIn', { email: site.seeded.email, password }, headers)).said
  const elsewhere = { 'x-forwarded-for': '192.0.2.7' }
  try {
    for (let right = 0; right < 3; right++) expect(await signIn(site, 'three dice')).toMatch(/^to \//)
    for (let wrong = 0; wrong < 10; wrong++)
      expect(await signIn(wrong % 2 ? site : twin, 'guess')).toContain('don’t go together')
    expect([await signIn(twin, 'three dice'), await signIn(site, 'three dice', elsewhere)]).toEqual([
      TOO_MANY_TRIES,
      TOO_MANY_TRIES,
    ])
    expect(await signIn(twin, 'three dice', elsewhere)).toMatch(/^to \//)
  } finally {
    await twin.destroy()
  }
})

test('400 guests on one wifi all join, even after scanning an old code, but guessing at links is stopped', async ({
  site,
}) => {
  const { token, players } = site.seeded
  const open = async (path) => (await fetch(site.url + path, { redirect: 'manual' })).headers.get('location')
  for (const playerId of players) {
    expect(await open('/room/an-old-code')).toBeNull()
    expect((await callAction(site.url, 'enterRoom', { token, playerId })).cookie).toBeDefined()
  }
  expect(players).toHaveLength(400)
  for (let guess = 1; guess < 30; guess++) expect(await open(`/join/guess-${guess}`)).toBeNull()
  expect(await open(`/room/${token}`)).toBe('/help/too-many-tries')
})

test('400 guests on one wifi all get a place at a fundraiser and 200 more wait, but a flood is stopped', async ({
  site,
}) => {
  const counts = {}
  for (let guest = 0; guest < 640; guest++) {
    const fields = {
      token: site.seeded.signUpToken,
      name: `Guest ${guest}`,
      phone: `312-555-${1000 + guest}`,
      size: '1',
    }
    const { body, said, ok } = await callAction(site.url, 'takePlaces', fields)
    const outcome = ok ? /You have 1 place|on the waiting list for 1/.exec(body)?.[0] : said
    counts[outcome] = (counts[outcome] ?? 0) + 1
  }
  expect(counts).toEqual({
    'You have 1 place': 400,
    'on the waiting list for 1': 200,
    'Sorry, the waiting list is full too.': 30,
    [TOO_MANY_TRIES]: 10,
  })
})

test('twelve on one wifi move in, answer and add a second phone, but endless asking and guessing are stopped', async ({
  site,
}) => {
  const { groupId, members, joinToken, inviteToken } = site.seeded
  const said = async (name, fields) => (await callAction(site.url, name, fields)).said
  for (const playerId of members) {
    expect(await said('pickMyName', { token: joinToken, playerId })).toMatch(/^to \/hello/)
    expect(await said('answerInvitation', { token: inviteToken, as: playerId, coming: 'true' })).toMatch(
      /^to \/night/,
    )
    expect(await said('pickMyName', { token: joinToken, playerId })).toMatch(/^to \/sign-in.*asked/)
  }
  for (let asked = 36; asked < 720; asked++)
    expect(await said('askToComeIn', { groupId, name: 'Una' })).toMatch(/asked|A lot of people are waiting/)
  expect(await said('askToComeIn', { groupId, name: 'Una' })).toBe(TOO_MANY_TRIES)

  const kinds = ['hello', 'night', 'swap', 'months']
  const open = async (path) => (await fetch(site.url + path, { redirect: 'manual' })).headers.get('location')
  for (let guess = 0; guess < 30; guess++) await open(`/${kinds[guess % kinds.length]}/guess-${guess}`)
  for (const kind of kinds) expect(await open(`/${kind}/another`)).toBe('/help/too-many-tries')
})

test.describe('on a host that the site knows', () => {
  for (const [settings, header, origin] of [
    [{ RENDER_EXTERNAL_URL: 'https://ours.onrender.com' }, 'true-client-ip', 'https://ours.onrender.com'],
    [{ FLY_APP_NAME: 'ours' }, 'fly-client-ip', 'https://ours.fly.dev'],
  ])
    test(`links are to ${origin}, and sign-ups are counted by ${header} whatever else is claimed`, async ({
      site,
    }) => {
      const { DATABASE_URL } = site.environment
      const hosted = await createSite({ settings: { ...settings, DATABASE_URL, OPEN_SIGNUP: 'true' } })
      const signUp = async (number, visitor) => {
        const fields = { name: 'Una', email: `${header}${number}@example.com`, password: 'three dice' }
        const headers = {
          [header]: visitor,
          'x-forwarded-for': `192.0.2.${number}`,
          'x-forwarded-host': 'elsewhere.example',
        }
        return (await callAction(hosted.url, 'signUp', fields, headers)).said
      }
      try {
        expect(await (await fetch(`${hosted.url}/night/${site.seeded.inviteToken}`)).text()).toContain(
          `${origin}/night/`,
        )
        for (let number = 0; number < 10; number++)
          expect(await signUp(number, '198.51.100.1')).toMatch(/^to \/groups/)
        expect(await signUp(10, '198.51.100.1')).toBe(TOO_MANY_TRIES)
        expect(await signUp(10, '198.51.100.2')).toMatch(/^to \/groups/)
      } finally {
        await hosted.destroy()
      }
    })
})

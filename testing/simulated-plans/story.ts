// One story of a season's plans, told to the real site. Each person believes only what reaches her.
import fc from 'fast-check'
import { setChance } from '@/lib/base/chance'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { todayIn } from '@/lib/base/text/dates'
import { readCalendar } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { listCalls, noteCalled } from '@/lib/features/notices/calls'
import {
  findManualMessage,
  findManualMessageText,
  noteSentByHand,
} from '@/lib/features/notices/manual-messages'
import { createSeasonNights } from '@/lib/features/schedule/plan'
import { makeGroup } from '@/testing/group'
import { giveWays, numberOf } from '@/testing/reaching'
import { checkRecords, checkSettled, dayOf, hear } from './promises'
import { PLAN, STEPS } from './steps'
import { DAY, endMishaps, HOUR, MINUTE, reachNextNight } from './time-steps'

const [MEMBERS, SUBS] = ['Ann Bea Cat Dot Eve Fay'.split(' '), ['Yan', 'Zoe']]
const [FIRST_MOMENT, MOST_STEPS, MOST_MANUAL_MESSAGES] = [Date.parse('2036-09-20T16:00Z'), 50, 12]

const stepName = fc.oneof(
  ...Object.entries(STEPS).map(([name, [weight]]) => ({ arbitrary: fc.constant(name), weight })),
)

/** `phone` is a number that only a person can text, and `landline` one that she has to call. */
const way = fc.constantFrom('text', 'text', 'push', 'mail', 'phone', 'landline', 'none')

export const stories = fc.record({
  ways: fc.tuple(...[...MEMBERS, ...SUBS].map(() => way)),
  lastMonth: fc.constantFrom('2036-12', '2037-03', '2037-06'),
  seed: fc.noShrink(fc.nat()),
  steps: fc.array(fc.tuple(stepName, fc.nat(59), fc.nat(59)), { maxLength: MOST_STEPS, size: 'max' }),
})

async function makeSeason(site, wayOf, plan) {
  const group = await makeGroup({ members: MEMBERS, subs: SUBS })
  for (const [name, hers] of Object.entries(wayOf)) {
    await giveWays(group, site.services, { [hers]: name })
    const data = {
      address: `1 ${name} St`,
      phone: ['phone', 'landline'].includes(hers) ? numberOf(name) : null,
      byPhone: hers === 'landline',
    }
    await db().player.update({ where: { id: group.ids[name] }, data })
  }
  await createSeasonNights(await group.manage(), plan)
  const nights = await readCalendar(db(), (await group.member()).group)
  for (const [index, { id }] of nights.entries())
    await group.nightAt(id).change({ hostessId: group.ids[MEMBERS[index % MEMBERS.length]] })
  return { group, ids: nights.map(({ id }) => id) }
}

/** The organizer sends each message that her home page has for her. */
async function sendManualMessages(year) {
  for (let sent = 0; sent < MOST_MANUAL_MESSAGES; sent++) {
    const access = await year.group.member()
    const manualMessage = await findManualMessage(access)
    const text =
      manualMessage && (await findManualMessageText(access, manualMessage, 'https://bunco.example.org'))
    if (!text) return
    const {
      message,
      to,
      outsiders = [],
      manualMessage: { about, night, nights = [night] },
    } = text
    const hearers =
      to.length > 0
        ? to.map(({ name }) => name)
        : [...year.members.filter((name) => year.wayOf[name] !== 'landline'), ...outsiders]
    year.say(`  By hand, to ${hearers}: “${message.replace(/\s*http\S+/, '')}”`)
    for (const name of hearers) hear(year, name, message, { byHand: true })
    const revisions = Object.fromEntries(nights.map(({ id, revision }) => [id, revision]))
    await noteSentByHand(await year.at(night).access('see-night-history'), about, revisions)
  }
  throw new Error('The organizer’s messages to send never end.')
}

async function makeCalls(year) {
  const access = await year.group.member()
  for (const { member, words, digest } of await listCalls(access)) {
    year.say(`  By phone, to ${member.name}: “${words}”`)
    hear(year, member.name, words, { byHand: true })
    await noteCalled(access, member.id, digest)
  }
}

async function setUp(site, { ways, lastMonth, seed }, say) {
  let [moment, ticks] = [FIRST_MOMENT, 0]
  setClock(() => moment + ticks++)
  setChance(seededRandom(seed))
  const wayOf = Object.fromEntries([...MEMBERS, ...SUBS].map((name, index) => [name, ways[index]]))
  say(`They are reached by ${JSON.stringify(wayOf)}.`)
  const plan = { ...PLAN, to: `${lastMonth}-28` }
  const { group, ids } = await makeSeason(site, wayOf, plan)
  const year = {
    site,
    group,
    say,
    members: [...MEMBERS],
    subs: [...SUBS],
    retired: [],
    /** By name and then night. */
    beliefs: Object.fromEntries(Object.keys(wayOf).map((name) => [name, {}])),
    /** By night and date, and then name. */
    answers: {},
    notes: {},
    plan,
    wayOf,
    paid: [],
    wrongPhones: [],
    absences: [],
    /** By name, the words of every message since this was last emptied. */
    lastHeard: {},
    /** By name, the day that she was last asked about in a text. */
    askedByText: {},
    /** The site cannot know what these have heard, and so may tell them twice. */
    mayHearAgain: new Set(),
    mayBeUnreached: new Set(),
    /** The night that has ever been on each day. */
    nightOn: new Map(),
    records: new Map(),
    at: ({ id }) => group.nightAt(id),
    isReached: (name) =>
      !['phone', 'landline', 'none'].includes(wayOf[name]) && !year.mayBeUnreached.has(name),
    today: () => todayIn('America/Chicago'),
    daysTo: ({ date }) => (Date.parse(date) - Date.parse(year.today())) / DAY,
    ahead: () => [...year.records.values()].filter((night) => year.daysTo(night) > 0),
    async reread() {
      const nights = await readNights(db(), (await group.member()).group, { ids })
      for (const { id, date } of nights) year.nightOn.set(dayOf(date), id)
      return (year.records = new Map(nights.map((night) => [night.id, night])))
    },
    async wait(milliseconds) {
      moment += milliseconds
      await year.reread()
      for (const { to, text } of await site.tick()) hear(year, to, text)
    },
    /** Long enough for quiet minutes and retries, and in waking hours. */
    async settleDown() {
      const wait = 61 * MINUTE
      endMishaps(site)
      const sinceMorning = (moment + wait - FIRST_MOMENT) % DAY
      const hasLostPhone = site.services.silent.size > 0
      await year.wait(wait + (sinceMorning > (hasLostPhone ? 2 : 6) * HOUR ? DAY - sinceMorning : 0))
      await year.wait(6 * MINUTE)
      // A notification that has been lost shows as lost only later, and so does the news that it was carrying.
      for (let round = 0; hasLostPhone && round < 3; round++) {
        await year.wait(2 * HOUR + MINUTE)
        await year.wait(6 * MINUTE)
      }
      await sendManualMessages(year)
      await makeCalls(year)
      await checkSettled(year)
    },
  }
  await year.reread()
  return year
}

/** Throws with the story so far if the site breaks a promise. */
export async function tell(site, story) {
  const told = []
  const year = await setUp(site, story, (sentence) => told.push(sentence))
  try {
    for (const [name, ...numbers] of [...story.steps, ['settle']]) {
      await STEPS[name][1](year, ...numbers)
      await year.reread()
      checkRecords(year)
    }
    while (year.ahead().length > 0) await reachNextNight(year)
  } catch (cause) {
    throw new Error(`The story:\n${told.join('\n')}`, { cause })
  } finally {
    endMishaps(site)
    site.services.silent.clear()
    site.services.blocked.clear()
    await db().attempt.deleteMany()
    await db().group.delete({ where: { id: year.group.id } })
  }
  return told
}

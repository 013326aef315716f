// Time passes, and the services and the clock go wrong.
import { vi } from 'vitest'
import { inHours, now } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { chooseWays } from '@/lib/features/delivery/choosing'
import { sendBy } from '@/lib/features/delivery/deliver'
import { chaseNights } from '@/lib/features/notices/chase'
import { numberOf, takeArrived } from '@/testing/reaching'
import { pick } from './picking'
import { hear } from './promises'

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]

/** Each lasts until things settle. The last two leave those who are reached that way in doubt. */
const MISHAPS = {
  'The mail server turns everyone away.': { smtp: { refusing: true } },
  'The day’s mail is used up.': { smtp: { overLimit: true } },
  'The mail server takes mail and hangs up.': { smtp: { drops: true }, doubtfulWay: 'mail' },
  'Twilio takes texts and hangs up.': { trouble: { text: 'drops' }, doubtfulWay: 'text' },
}

function mishap(year, which) {
  const [sentence, { smtp, trouble, doubtfulWay }] = pick(Object.entries(MISHAPS), which)
  year.say(sentence)
  Object.assign(year.site.smtp, smtp)
  Object.assign(year.site.services.trouble, trouble)
  for (const [name, way] of Object.entries(year.wayOf))
    if (way === doubtfulWay) [year.mayHearAgain, year.mayBeUnreached].forEach((names) => names.add(name))
}

function losePhone({ site, members, wayOf, mayBeUnreached, say }, who) {
  const name = pick(members, who)
  if (!['text', 'push'].includes(wayOf[name])) return
  say(`Nothing gets through to ${name}’s phone any more.`)
  site.services.silent.add(name)
  site.services.blocked.set(numberOf(name), '30005')
  mayBeUnreached.add(name)
}

/** The service takes the message, and the code that sent it never runs again. */
async function dieWhileSending(year, which) {
  const way = pick(['text', 'push'], which)
  await year.reread()
  await chaseNights()
  await chooseWays()
  const due = { way, doneAt: null, tryAt: { lte: now() } }
  const first = await db().notice.findFirst({ where: due, orderBy: { id: 'asc' } })
  if (!first) return
  // With only this one under way, nothing else has to be stopped.
  await db().notice.updateMany({ where: { ...due, id: { not: first.id } }, data: { tryAt: inHours(0.01) } })
  const { fetch } = globalThis
  await new Promise((stop, fail) => {
    vi.stubGlobal('fetch', (...request) => fetch(...request).then(() => new Promise(stop)))
    sendBy(way).then(stop, fail)
  })
  vi.stubGlobal('fetch', fetch)
  for (const { to, text } of takeArrived(year.site)) {
    year.say(`The site dies as it sends to ${to}.`)
    hear(year, to, text)
    for (const names of [year.mayHearAgain, year.mayBeUnreached]) names.add(to)
  }
  await year.wait(MINUTE)
}

async function jumpClock({ wait, say }, days) {
  const ahead = (2 + (days % 25)) * DAY
  say(`The clock is ${ahead / DAY} days ahead for a moment.`)
  await wait(ahead)
  await wait(MINUTE - ahead)
}

export function endMishaps({ smtp, services }) {
  Object.assign(smtp, { refusing: false, overLimit: false, drops: false })
  services.trouble = {}
}

async function letMinutesPass({ wait, say }, minutes) {
  say(`${1 + (minutes % 12)} minutes pass.`)
  await wait((1 + (minutes % 12)) * MINUTE)
}

async function settle({ settleDown, say }) {
  say('Things settle.')
  await settleDown()
}

/** The site's timers do not run meanwhile, as when it is switched off. Nearer a night, the steps are shorter. */
async function letDaysPass({ ahead, daysTo, wait, settleDown, say }, which) {
  const [next] = ahead()
  const days = next ? Math.max(1, Math.ceil((daysTo(next) * (1 + (which % 4))) / 5)) : 0
  if (days === 0) return
  say(`${days} days pass.`)
  await wait(days * DAY)
  await settleDown()
}

/** To the next night's invitations, its eve, and then past it. */
export async function reachNextNight({ ahead, daysTo, wait, settleDown, say }) {
  const [next] = ahead()
  for (const daysLeft of next ? [7, 1, 0] : []) {
    const days = daysTo(next) - daysLeft
    if (days <= 0) continue
    say(`${days} days pass.`)
    await wait(days * DAY)
    if (daysLeft > 0) await settleDown()
  }
}

export const TIME_STEPS = {
  mishap: [2, mishap],
  losePhone: [1, losePhone],
  dieWhileSending: [2, dieWhileSending],
  jumpClock: [1, jumpClock],
  letMinutesPass: [4, letMinutesPass],
  settle: [4, settle],
  letDaysPass: [6, letDaysPass],
  reachNextNight: [2, reachNextNight],
}

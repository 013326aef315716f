// What people do. Each step picks its people and nights by two numbers, and says nothing where it does not apply.
import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { takeReply } from '@/lib/features/delivery/text-replies'
import { handOver } from '@/lib/features/handing-over/mutations'
import { takeBackAnswer } from '@/lib/features/lineup/marking'
import { postponeTo } from '@/lib/features/nights/status'
import { changePlan } from '@/lib/features/schedule/replan'
import { createSwap, recordSwap, settleSwap } from '@/lib/features/schedule/swaps'
import { findOpenRequest } from '@/lib/features/subs/queries'
import { withdrawAsSub } from '@/lib/features/subs/requests'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { numberOf } from '@/testing/reaching'
import { daysAfter } from '@/testing/simulated-year/model'
import { MONTH_STEPS } from './month-steps'
import { PEOPLE_STEPS } from './people-steps'
import { becomesHostess, isAt, isMemberAt, noteAnswer, pick, pickNight, seatless, visits } from './picking'
import { dayOf, truthFor } from './promises'
import { MINUTE, TIME_STEPS } from './time-steps'

export const PLAN = {
  from: '2036-10-01',
  on: { weekday: 4, nth: 2 },
  time: '19:00',
  skipMonths: [],
}

async function answer(year, which, who) {
  const [night, name, coming] = [pickNight(year, which), pick(year.members, who), which % 5 < 2]
  if (!night || night.hosts[0]?.name === name) return
  year.say(`${name} ${coming ? 'is coming' : 'can’t come'} on ${dayOf(night.date)}.`)
  await writeAnswer(await year.at(night).access('answer-for-herself', name), coming, true, {
    date: night.date,
  })
  noteAnswer(year, night, name, coming)
  await visits(year, night, name, 'day', ...(coming ? ['sub'] : []))
}

/** Past a limit on texts nothing comes back, but her answer may still count for the day that she was asked about. */
async function noteUnconfirmed(year, name, coming) {
  const day = year.askedByText[name]
  const night = (await year.reread()).get(year.nightOn.get(day))
  if (!night || dayOf(night.date) !== day) return
  const saidSo = coming ? night.attendees.filter(({ answered }) => answered) : night.absent
  if (saidSo.some(({ player }) => player.name === name)) noteAnswer(year, night, name, coming)
}

/** She answers the last question that was texted to her, whatever has happened since. */
async function replyByText(year, which, who) {
  const name = pick(
    Object.keys(year.askedByText).filter((each) => !year.retired.includes(each)),
    who,
  )
  if (!name) return
  const Body = pick(['Yes', '1 see you there!', '2 sorry, out of town'], which)
  const reply = await takeReply({ From: numberOf(name), Body, MessageSid: randomUUID() })
  year.say(`${name} texts “${Body}”, and gets “${reply?.replace(/\s*http\S+/, '')}”`)
  const [, day, taken] =
    /(\w+day, \w+ \d+): (You're coming|Sorry to miss|Thanks for answering|Thank you! The seat is yours)/.exec(
      reply,
    ) ?? []
  year.askedByText[name] = /(\w+day, \w+ \d+): Is that about/.exec(reply)?.[1] ?? year.askedByText[name]
  if (!reply) return noteUnconfirmed(year, name, !Body.startsWith('2'))
  if (!taken) return
  expect(day, `the day that ${name} has answered for`).toBe(year.askedByText[name])
  const night = year.records.get(year.nightOn.get(day))
  noteAnswer(year, night, name, !Body.startsWith('2'))
  if (taken.includes('seat')) await visits(year, night, name, 'on', 'day', 'time', 'host', 'place', 'hasSeat')
}

async function takeAnswerBack(year, which, who) {
  const [night, name] = [pickNight(year, which), pick(year.members, who)]
  if (!night || year.answers[`${night.id} ${night.date}`]?.[name] === undefined || truthFor(night, name).sub)
    return
  year.say(`${name}’s answer for ${dayOf(night.date)} is taken back.`)
  await takeBackAnswer(await year.at(night).access('record-night'), year.group.ids[name])
  noteAnswer(year, night, name, undefined)
}

async function findSub(year, which, who) {
  const night = pickNight(year, which)
  const [name, sub] = [pick(year.members, who), pick(year.subs, which)]
  if (!night || !sub || night.hosts[0]?.name === name || truthFor(night, name).sub) return
  if (isAt(night, sub) || night.absent.some(({ player }) => player.name === sub)) return
  const saysYes = (which + who) % 3 > 0
  year.say(`${name} asks ${sub} to sub on ${dayOf(night.date)}${saysYes ? ', and she says yes' : ''}.`)
  const token = await year.at(night).askSubs(name, sub)
  noteAnswer(year, night, name, false)
  await visits(year, night, name)
  if (saysYes) return takesSeat(year, night, sub, token)
  if (!['phone', 'landline', 'none'].includes(year.wayOf[sub])) return
  const { on, day, time } = truthFor(night, sub)
  year.beliefs[sub][night.id] = { on, day, time, wasAskedByHand: true }
}

async function takesSeat(year, night, sub, token) {
  await year.group.answerLink(token, sub)
  noteAnswer(year, night, sub, true)
  await visits(year, night, sub, 'on', 'day', 'time', 'host', 'place', 'hasSeat')
}

async function takeOpenSeat(year, which, who) {
  const night = pickNight(year, which)
  const [name, sub] = [night && pick(seatless(night), who), pick(year.subs, who)]
  if (!name || !sub || isAt(night, sub)) return
  const request = await findOpenRequest(await year.at(night).access('find-subs', name), year.group.ids[name])
  if (!request) return
  year.say(`${sub} takes an open seat on ${dayOf(night.date)}.`)
  await takesSeat(year, night, sub, request.token)
}

async function backOut(year, which, who) {
  const night = pickNight(year, which)
  const sub =
    night &&
    pick(
      year.subs.filter((name) => isAt(night, name)),
      who,
    )
  if (!sub) return
  year.say(`${sub} backs out of ${dayOf(night.date)}.`)
  await withdrawAsSub(await year.at(night).access('back-out', sub))
  noteAnswer(year, night, sub, false)
  year.beliefs[sub][night.id] = undefined
}

/** No two nights ever share a day, since people know a night only by that. */
async function moveTo(year, night, date, how = (at) => at.change({ date })) {
  if (date === night.date || date <= year.today() || (year.nightOn.get(dayOf(date)) ?? night.id) !== night.id)
    return false
  year.say(`${dayOf(night.date)} is moved to ${dayOf(date)}.`)
  await how(year.at(night))
  return true
}

async function move(year, which, days) {
  const night = pickNight(year, which)
  if (night) await moveTo(year, night, daysAfter(night.date, (days % 7) - 3))
}

/** The night may be on or off, and one that was postponed may be long past. */
async function postpone(year, which, days) {
  const waiting = [...year.records.values()].find(({ postponed }) => postponed)
  const night = waiting ?? pickNight(year, which)
  if (!night) return
  const date = daysAfter([night.date, year.today()].sort()[1], 1 + (days % 9))
  if (waiting || days % 2 === 0)
    return void (await moveTo(year, night, date, async (at) =>
      postponeTo(await at.access('run-night'), date),
    ))
  year.say(`${dayOf(night.date)} is postponed, with no date yet.`)
  await year.at(night).move('postpone')
}

async function mistypeDate(year, which, minutes) {
  const night = pickNight(year, which)
  const date = daysAfter(year.today(), 1)
  if (!night || !(await moveTo(year, night, date))) return
  await year.wait(pick([MINUTE / 6, 20 * MINUTE], minutes))
  await moveTo(year, { ...night, date }, night.date)
}

async function editNight(year, which, what) {
  const night = pickNight(year, which)
  if (!night?.hosts[0]) return
  const changes = pick(
    [
      { time: pick(['18:00', '18:30', '19:00'], which) },
      { place: `${what + 2} Elm St` },
      { notes: `Note ${what}` },
    ],
    what,
  )
  year.say(`${dayOf(night.date)} is given ${JSON.stringify(changes)}.`)
  await year.at(night).change(changes)
  year.notes[night.id] = changes.notes ?? year.notes[night.id]
}

async function changeHostess(year, which, who) {
  const [night, name] = [pickNight(year, which), pick(year.members, who)]
  const hostess = night?.hosts[0]?.name
  if (!night || hostess === name || !isMemberAt(night, name)) return
  const byHerself = hostess && which % 2 === 0
  year.say(`${byHerself ? hostess : 'The organizer'} gives ${dayOf(night.date)} to ${name}.`)
  if (byHerself) {
    await handOver(await year.at(night).access('run-night', hostess), { hostessId: year.group.ids[name] })
    noteAnswer(year, night, hostess, false)
    await visits(year, night, hostess, 'host')
  } else await year.at(night).change({ hostessId: year.group.ids[name] })
  becomesHostess(year, night, name)
}

async function swap(year, which, how) {
  const [one, other] = [pickNight(year, 0), pickNight(year, 3 + (which % 2))]
  const [asker, asked] = [one?.hosts[0]?.name, other?.hosts[0]?.name]
  if (!asker || !asked || asker === asked) return
  year.say(`${asker} swaps ${dayOf(one.date)} for ${asked}’s ${dayOf(other.date)}.`)
  const isByPhone = how % 2 === 0
  if (isByPhone) await recordSwap(await year.group.manage(), one.id, other.id)
  else {
    await createSwap(await year.at(one).access('run-night', asker), other.id)
    const { id } = await db().swap.findFirst({ where: { offeredNightId: one.id, askedNightId: other.id } })
    await settleSwap(await year.at(other).access('run-night', asked), id, true)
  }
  becomesHostess(year, one, asked)
  becomesHostess(year, other, asker)
  for (const night of isByPhone ? [] : [one, other]) await visits(year, night, asked, 'host')
}

async function cancelOrRestore(year, which, what) {
  const isOn = what % 2 === 0
  const night = pickNight(year, which, isOn)
  if (!night) return
  year.say(`${dayOf(night.date)} is ${isOn ? 'cancelled' : 'on again'}.`)
  await year.at(night).move(isOn ? 'cancel' : 'restore')
}

async function replan(year, which) {
  const weekday = 1 + (which % 5)
  if (year.today() >= PLAN.from || year.nightOn.size > year.records.size) return
  year.say(`The plan is changed to weekday ${weekday}.`)
  await changePlan(await year.group.manage(), { ...year.plan, on: { ...PLAN.on, weekday } })
}

export const STEPS = {
  answer: [8, answer],
  replyByText: [3, replyByText],
  takeAnswerBack: [1, takeAnswerBack],
  findSub: [5, findSub],
  takeOpenSeat: [2, takeOpenSeat],
  backOut: [2, backOut],
  move: [3, move],
  postpone: [2, postpone],
  mistypeDate: [1, mistypeDate],
  editNight: [3, editNight],
  changeHostess: [2, changeHostess],
  swap: [1, swap],
  cancelOrRestore: [2, cancelOrRestore],
  replan: [1, replan],
  ...MONTH_STEPS,
  ...PEOPLE_STEPS,
  ...TIME_STEPS,
}

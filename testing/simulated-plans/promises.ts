// What must hold of each message as it arrives, and of everyone's beliefs once things have settled.
import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { believing, claimsIn } from './hearing'

const inWords = (date, options) => new Date(date).toLocaleString('en-US', { timeZone: 'UTC', ...options })
export const dayOf = (date) => inWords(date, { weekday: 'long', month: 'long', day: 'numeric' })
const timeOf = (time) =>
  inWords(`2000-01-01T${time}Z`, { timeStyle: 'short' }).replace(':00', '').replace(/\s/, ' ').toLowerCase()

const withoutBlanks = (facts) => JSON.parse(JSON.stringify(facts ?? {}))

/** What is so for one person at a night, in the terms of her beliefs. */
export function truthFor({ date, time, hosts, place, status, postponed, attendees, absent }, me) {
  const subs = attendees.filter(({ role }) => role === 'sub')
  const isAway = ({ role, player }) =>
    role === 'member' && !subs.some(({ forPlayer }) => forPlayer?.id === player.id)
  return {
    on: status !== 'cancelled',
    postponed,
    day: dayOf(date),
    time: timeOf(time),
    host: hosts[0]?.name ?? null,
    place: place || null,
    hasSeat: subs.some(({ player }) => player.name === me),
    sub: subs.find(({ forPlayer }) => forPlayer?.name === me)?.player.name ?? null,
    subs: Object.fromEntries(subs.map(({ player, forPlayer }) => [player.name, forPlayer?.name ?? ''])),
    away: Object.fromEntries(absent.filter(isAway).map(({ player }) => [player.name, true])),
    count: `${attendees.length}`,
  }
}

/** A sub who has changed seats is first said to have left one, so only the last word on each name is held to be true. */
function expectTrue(claims, truth, message) {
  const said = claims.reduce(
    (all, { facts }) => ({
      ...all,
      ...facts,
      subs: { ...all.subs, ...facts.subs },
      away: { ...all.away, ...facts.away },
    }),
    {},
  )
  for (const [fact, value] of Object.entries(said))
    if (fact === 'subs' || fact === 'away')
      for (const [name, state] of Object.entries(value))
        expect(truth[fact][name], `${name} in ${message}`).toBe(state)
    else if (fact !== 'letGo' && value !== undefined)
      expect(value, `the ${fact} in ${message}`).toBe(truth[fact])
}

/** `byHand` is a message for several, which need not be news to each. */
export function hear(
  { beliefs, nightOn, records, mayHearAgain, askedByText, lastHeard, say },
  me,
  text,
  { byHand = false } = {},
) {
  const message = `${me}’s message “${text.replace(/\s*http\S+/g, '')}”`
  if (!byHand) say(`  ${message}`)
  lastHeard[me] = `${lastHeard[me] ?? ''} ${text}`
  const claims = claimsIn(text, me)
  const before = withoutBlanks(beliefs[me])
  for (const id of new Set(claims.map(({ about }) => nightOn.get(about)))) {
    expect(id, `the night that ${message} is about`).toBeDefined()
    const ofNight = claims.filter(({ about }) => nightOn.get(about) === id)
    expectTrue(ofNight, truthFor(records.get(id), me), message)
    for (const { facts } of ofNight) beliefs[me][id] = believing(beliefs[me][id], facts)
    if (ofNight.some(({ facts }) => facts.count))
      beliefs[me][id].counted = records.get(id).attendees.map(({ player }) => player.name)
  }
  if (text.includes('Reply 1 for yes')) askedByText[me] = text.match(/\w+day, \w+ \d+/g).at(-1)
  if (byHand) return mayHearAgain.add(me)
  const isOnlyNews = claims.length > 0 && claims.every(({ isNews }) => isNews)
  // The site cannot know who has read the group's chat.
  if (isOnlyNews && !mayHearAgain.has(me))
    expect(isDeepStrictEqual(before, withoutBlanks(beliefs[me])), `she knew all of ${message}`).toBe(false)
}

function checkBeliefs({ beliefs, members, subs, retired, isReached, daysTo, wrongPhones }, night) {
  for (const me of [...members, ...subs]) {
    const [belief, truth] = [beliefs[me][night.id], truthFor(night, me)]
    const whose = `${me}’s idea of ${truth.day}`
    const isComing = night.attendees.some(({ player }) => player.name === me)
    if (subs.includes(me) && !isComing)
      expect(Boolean(belief?.on && belief.hasSeat), `the seat in ${whose}`).toBe(false)
    if (!truth.on) expect(belief?.on ?? false, `${whose}, which is off`).toBe(false)
    if (truth.on && subs.includes(me) && !isComing && belief?.wasAskedByHand)
      expect(belief.day, `the day in ${whose}, for which she was asked`).toBe(truth.day)
    if (!truth.on || !isComing) continue
    // Someone who seems to have answered is not invited, and first hears of it that morning.
    const seemsToKnow = wrongPhones.some(({ name, id }) => name === me && id === night.id)
    if (daysTo(night) <= 1 && truth.host !== me && !seemsToKnow) expect(belief?.time, whose).toBeDefined()
    for (const fact of ['on', 'day', 'time', 'host'])
      if (belief?.[fact] !== undefined) expect(belief[fact], `the ${fact} in ${whose}`).toBe(truth[fact])
    if (belief?.place) expect(belief.place, `the place in ${whose}`).toBe(truth.place)
    if (truth.host !== me || !isReached(me)) continue
    expect(withoutBlanks(belief?.subs), `the subs in ${whose}`).toEqual(truth.subs)
    const stillCounted = retired.filter(
      (name) => belief?.counted?.includes(name) && !Object.values(truth.subs).includes(name),
    )
    if (daysTo(night) <= 1) expect(stillCounted, `those who have retired, in ${whose}`).toEqual([])
  }
}

function checkAnswers({ answers, absences }, { id, date, attendees, absent, hosts }) {
  const given = answers[`${id} ${date}`] ?? {}
  const away = absences.filter(({ from, to }) => from <= date && date <= to)
  const byAbsence = (name) =>
    away.some(({ sub }) => sub === name) ? true : away.some((each) => each.name === name) ? false : undefined
  for (const { name, isOver } of away)
    if (!isOver && !(name in given) && hosts[0]?.name !== name)
      expect(
        attendees.map(({ player }) => player.name),
        `those coming, though ${name} is away`,
      ).not.toContain(name)
  const said = [
    ...attendees.filter(({ answered }) => answered).map(({ player }) => [player.name, true]),
    ...absent.filter(({ role }) => role === 'member').map(({ player }) => [player.name, false]),
  ].filter(([name]) => name !== hosts[0]?.name)
  for (const [name, coming] of said)
    expect(coming, `${name}’s answer for ${dayOf(date)}`).toBe(given[name] ?? byAbsence(name))
  const seats = attendees.flatMap(({ forPlayer }) => forPlayer?.name ?? [])
  expect(seats, 'the seats that subs have').toEqual([...new Set(seats)])
  for (const name of seats)
    expect(
      attendees.map(({ player }) => player.name),
      `those coming, though ${name} has a sub`,
    ).not.toContain(name)
}

function checkTyped({ notes, members, answers }, night) {
  expect(night.notes, `the notes for ${dayOf(night.date)}`).toBe(notes[night.id] ?? '')
  expect([undefined, ...members], `the hostess of ${dayOf(night.date)}`).toContain(night.hosts[0]?.name)
  for (const [name, coming] of Object.entries(answers[`${night.id} ${night.date}`] ?? {}))
    if (coming && members.includes(name))
      expect(
        night.attendees.find(({ player }) => player.name === name)?.answered,
        `${name}’s yes for ${dayOf(night.date)}`,
      ).toBe(true)
}

/** A sub's yes ends with her seat. Whether she is told so is checked with her beliefs. */
function forgetReleasedSubs({ answers, subs }, night) {
  const given = answers[`${night.id} ${night.date}`] ?? {}
  for (const name of subs) if (given[name] && !truthFor(night, name).hasSeat) given[name] = undefined
}

export function checkRecords(year) {
  for (const night of year.ahead())
    for (const check of [forgetReleasedSubs, checkAnswers, checkTyped]) check(year, night)
}

export async function checkSettled(year) {
  for (const night of year.ahead()) checkBeliefs(year, night)
  const payments = await db().payment.findMany({
    where: { groupId: year.group.id },
    include: { player: true },
  })
  const recorded = payments.map(({ nightId, player, amount }) => `${nightId} ${player.name} ${amount}`)
  expect(recorded.sort(), 'what has been paid').toEqual(year.paid.toSorted())
}

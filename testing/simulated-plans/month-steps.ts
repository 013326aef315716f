// The rest of a month: people's own words, a maybe, a hostess who can't host, and months away.
import { expect } from 'vitest'
import { createAnnouncement } from '@/lib/features/announcements/mutations'
import { createAbsence, deleteAbsence } from '@/lib/features/away/mutations'
import { listAbsences } from '@/lib/features/away/queries'
import { handOver, takeNightOver } from '@/lib/features/handing-over/mutations'
import { writeAnswer, writeAnswerNote } from '@/lib/features/subs/rsvp'
import { becomesHostess, isAt, noteAnswer, pick, pickNight, visits } from './picking'
import { dayOf, truthFor } from './promises'

const turnsOf = (nights, name) => [...nights.values()].filter(({ hosts }) => hosts[0]?.name === name).length

async function expectHeard(year, names, words) {
  year.lastHeard = {}
  await year.settleDown()
  for (const name of names) expect(year.lastHeard[name] ?? '', `what ${name} has heard`).toMatch(words)
}

async function write(year, which, number) {
  const [night, isForAll] = [pickNight(year, which), number % 2 === 0]
  if (!night) return
  const coming = night.attendees.map(({ player }) => player.name)
  year.say(
    `The organizer writes “Words ${number}” to ${isForAll ? 'everyone' : 'those coming'} on ${dayOf(night.date)}.`,
  )
  await createAnnouncement(await year.at(night).access('run-night'), `Words ${number}`, isForAll)
  const readers = isForAll ? [...coming, ...year.members] : coming
  await expectHeard(year, readers, new RegExp(`Words ${number}\\b`))
}

async function sayMaybe(year, which, who) {
  const [night, name] = [pickNight(year, which), pick(year.members, who)]
  if (!night || night.hosts[0]?.name === name) return
  year.say(`${name} may come on ${dayOf(night.date)}, and leaves a note.`)
  const hers = await year.at(night).access('answer-for-herself', name)
  await writeAnswer(hers, 'maybe', true, { date: night.date })
  await writeAnswerNote(hers, `Words ${100 + who}`)
  noteAnswer(year, night, name, true)
  await visits(year, night, name, 'day', 'sub')
  const seat = year.records.get(night.id).attendees.find(({ player }) => player.name === name)
  expect(seat, `${name}’s seat`).toMatchObject({ isMaybe: true, note: `Words ${100 + who}` })
}

async function askWhoCanHost(year, which) {
  const night = pickNight(year, which)
  const name = night?.hosts[0]?.name
  if (!name) return
  year.say(`The organizer says that ${name} can’t host on ${dayOf(night.date)}, and asks who can.`)
  await handOver(await year.at(night).access('run-night'), { hostessId: null })
  noteAnswer(year, night, name, false)
  // It is no news to someone who has not yet heard that the night had a hostess.
  const others = year.members.filter((member) => {
    const belief = year.beliefs[member][night.id]
    return member !== name && (!belief || belief.host)
  })
  await expectHeard(year, others, /Can you take it\?|It needs a hostess|is on after all/)
}

async function takeOver(year, who) {
  const night = year.ahead().find(({ givenUpById, status }) => givenUpById && status !== 'cancelled')
  const name = pick(year.members, who)
  if (!night || year.group.ids[name] === night.givenUpById) return
  const before = year.records
  year.say(`${name} takes ${dayOf(night.date)}.`)
  await takeNightOver(await year.at(night).access('offer-to-host', name))
  becomesHostess(year, night, name)
  const after = await year.reread()
  for (const { id, hosts } of after.values())
    if (hosts[0]?.id !== before.get(id).hosts[0]?.id) await visits(year, { id }, name, 'host')
  expect(turnsOf(after, name) - turnsOf(before, name), `how many more turns ${name} has`).toBeLessThanOrEqual(
    1,
  )
  expect(truthFor(after.get(night.id)).host, 'its hostess').toBe(name)
}

async function goAway(year, which, who) {
  const [night, name] = [pickNight(year, which), pick(year.members, who)]
  if (!night || year.absences.some((absence) => absence.name === name && !absence.isOver)) return
  const [firstMonth, lastMonth] = [night, year.ahead().find(({ date }) => date > night.date) ?? night].map(
    ({ date }) => date.slice(0, 7),
  )
  const sub = pick([...year.subs, undefined], which)
  const absence = { name, sub, from: `${firstMonth}-01`, to: `${lastMonth}-31` }
  year.say(`${name} is away from ${firstMonth} to ${lastMonth}, with ${sub ?? 'no'} as her usual sub.`)
  const { ids } = year.group
  await createAbsence(await year.group.manage(), {
    playerId: ids[name],
    firstMonth,
    lastMonth: Number(lastMonth.slice(5)),
    subId: ids[sub] ?? null,
  })
  year.absences.push(absence)
  for (const [key, given] of Object.entries(year.answers)) {
    const date = key.split(' ')[1]
    if (date >= absence.from && date <= absence.to && given[name] !== false)
      Reflect.deleteProperty(given, name)
  }
  await year.reread()
  for (const each of year.ahead().filter(({ date }) => date >= absence.from && date <= absence.to)) {
    expect(isAt(each, name), `whether ${name} is expected on ${dayOf(each.date)}`).toBe(false)
    // A usual sub has agreed with the member, before any word from the site.
    if (sub && truthFor(each, name).sub === sub)
      year.beliefs[sub][each.id] = { ...year.beliefs[sub][each.id], hasSeat: true }
    for (const phone of year.wrongPhones)
      if (
        phone.name === name &&
        phone.id === each.id &&
        phone.date === each.date &&
        !(name in (year.answers[`${each.id} ${each.date}`] ?? {}))
      )
        phone.stands = false
  }
}

async function comeBack(year) {
  const [absence] = await listAbsences(await year.group.member())
  const name = year.members.find((member) => year.group.ids[member] === absence?.playerId)
  if (!name) return
  year.say(`${name} is not away after all.`)
  await deleteAbsence(await year.group.manage(), absence.playerId, absence.id)
  year.absences = year.absences.filter((each) => each.name !== name || each.isOver)
  await year.reread()
  // Her no stands where a sub whom she found herself has the seat.
  for (const night of year.ahead()) if (truthFor(night, name).sub) noteAnswer(year, night, name, false)
}

export const MONTH_STEPS = {
  write: [1, write],
  sayMaybe: [2, sayMaybe],
  askWhoCanHost: [1, askWhoCanHost],
  takeOver: [3, takeOver],
  goAway: [1, goAway],
  comeBack: [1, comeBack],
}

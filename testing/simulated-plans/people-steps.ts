// The roster changes, a name is taken by mistake, and money changes hands.
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorizeAt } from '@/lib/core/access/access'
import { takePartPayment } from '@/lib/features/kitty/mutations'
import { mergePlayers } from '@/lib/features/merging/mutations'
import { setNightStatus } from '@/lib/features/nights/status'
import { createPlayers, promoteSub, setRetired } from '@/lib/features/roster/mutations'
import { replaceMember } from '@/lib/features/roster/replacing'
import { writeHostingWishes } from '@/lib/features/schedule/hosting'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { contacts } from '@/testing/group'
import { mailedToken, newBrowser } from '@/testing/links'
import { isAt, noteAnswer, pick, pickNight, becomesHostess } from './picking'
import { dayOf, truthFor } from './promises'
import { MINUTE } from './time-steps'

async function retireOrReturn(year, who) {
  const name = year.retired.pop() ?? (year.members.length > 4 && pick(year.members, who))
  if (!name) return
  const retires = year.members.includes(name)
  year.say(`${name} ${retires ? 'retires' : 'comes back'}.`)
  await setRetired(await year.group.manage(), year.group.ids[name], retires)
  if (retires) noteRetired(year, name)
  else year.members.push(name)
}

function noteRetired(year, name) {
  year.members = year.members.filter((member) => member !== name)
  year.retired.push(name)
  // Her usual sub keeps the seats that she has been given.
  for (const absence of year.absences) absence.isOver ||= absence.name === name
  for (const given of Object.values(year.answers)) if (given[name]) given[name] = undefined
}

async function replace(year, who, which) {
  if (year.subs.length < 2) return
  const [[sub], name] = [year.subs.splice(which % year.subs.length, 1), pick(year.members, who)]
  const hers = year
    .ahead()
    .filter(({ hosts, givenUpById }) => (hosts[0]?.id ?? givenUpById) === year.group.ids[name])
  year.say(`${sub} takes ${name}’s place.`)
  await replaceMember(await year.group.manage(), {
    playerId: year.group.ids[name],
    subId: year.group.ids[sub],
  })
  notePromoted(year, sub)
  noteRetired(year, name)
  const nights = await year.reread()
  for (const night of hers) {
    becomesHostess(year, night, sub)
    expect(nights.get(night.id).hosts[0]?.name, `the hostess of ${dayOf(night.date)}`).toBe(sub)
  }
}

/** A seat that she took is now her own yes. One that she was given as a usual sub is no answer of hers. */
function notePromoted(year, name) {
  year.members.push(name)
  for (const night of year.ahead())
    if (night.attendees.some(({ player, isFromAbsence }) => player.name === name && !isFromAbsence))
      noteAnswer(year, night, name, true)
}

async function promote(year, who) {
  if (year.subs.length < 2) return
  const [name] = year.subs.splice(who % year.subs.length, 1)
  year.say(`${name} is made a member.`)
  await promoteSub(await year.group.manage(), year.group.ids[name])
  notePromoted(year, name)
}

/** She has been added a second time. Either of the two may be the one that is kept. */
async function mergeWithDouble({ group, members, say }, who, which) {
  const name = pick(members, who)
  say(`${name} is added again, and merged with her ${which % 2 === 0 ? 'new' : 'old'} self kept.`)
  await createPlayers(await group.manage(), { people: contacts('Double'), role: 'member' })
  const { id } = await db().player.findFirst({ where: { groupId: group.id, name: 'Double' } })
  const [keptId, goneId] = which % 2 === 0 ? [id, group.ids[name]] : [group.ids[name], id]
  await mergePlayers(await group.manage(), { keptId, goneId })
  group.ids[name] = (await db().player.update({ where: { id: keptId }, data: { name } })).id
}

async function answerAsSomeoneElse(year, which, who) {
  const [night, name, coming] = [pickNight(year, which), pick(year.members, who), which % 3 === 0]
  if (!night || night.hosts[0]?.name === name || truthFor(night, name).sub) return
  if (name in (year.answers[`${night.id} ${night.date}`] ?? {}) || !isAt(night, name)) return
  year.say(`A stranger says that ${name} ${coming ? 'is coming' : 'can’t come'} on ${dayOf(night.date)}.`)
  const browser = newBrowser(year.group)
  await writeAnswer(await browser.claim(name, night), coming, true, { date: night.date })
  noteAnswer(year, night, name, coming)
  year.wrongPhones.push({ browser, name, id: night.id, date: night.date, stands: true })
}

async function giveNameBack(year) {
  const phone = year.wrongPhones.shift()
  if (!phone || !year.members.includes(phone.name)) return
  year.say(`The stranger gives ${phone.name}’s name back.`)
  await phone.browser.giveBack()
  if (phone.stands) noteAnswer(year, phone, phone.name, undefined)
}

async function cancelAsSomeoneElse(year, which, minutes) {
  const night = pickNight(year, which)
  const name = night?.hosts[0]?.name
  if (!name) return
  year.say(`A stranger is let in as ${name}, cancels ${dayOf(night.date)}, and gives the name back.`)
  const browser = await newBrowser(year.group).openOwnLink(await mailedToken(year.group, name, 'sign-in'))
  await setNightStatus(await authorizeAt(await browser.viewer(), night.id, 'run-night'), 'cancel')
  // The site takes the real hostess to know what was done in her name.
  year.mayHearAgain.add(name)
  await year.wait(pick([MINUTE, 20 * MINUTE], minutes))
  await browser.giveBack()
  expect((await year.reread()).get(night.id).status, `the status of ${dayOf(night.date)}`).toBe('planned')
}

async function payAhead(year, which, who) {
  const [night, name] = [pickNight(year, which), pick(year.members, who)]
  if (!night || !isAt(night, name)) return
  year.say(`${name} pays $2 towards ${dayOf(night.date)}.`)
  await takePartPayment(await year.at(night).access('record-night'), year.group.ids[name], 200)
  year.paid.push(`${night.id} ${name} 200`)
}

async function blockMonth(year, which) {
  const night = pickNight(year, which)
  const [{ id: playerId, name } = {}] = night?.hosts ?? []
  if (!name) return
  const blockedMonths = [Number(night.date.slice(5, 7))]
  if ((await db().player.findUnique({ where: { id: playerId } })).blockedMonths.includes(blockedMonths[0]))
    return
  year.say(`${name} can no longer host in the month of ${dayOf(night.date)}.`)
  const shown = []
  const access = { ...(await year.group.manage()), ask: ({ consequences }) => shown.push(...consequences) }
  await writeHostingWishes(access, { playerId, excused: false, blockedMonths, wishedMonths: [] })
  expect(shown.join(' '), 'what she is shown first').toContain(dayOf(night.date))
}

export const PEOPLE_STEPS = {
  retireOrReturn: [2, retireOrReturn],
  promote: [1, promote],
  replace: [1, replace],
  mergeWithDouble: [1, mergeWithDouble],
  answerAsSomeoneElse: [2, answerAsSomeoneElse],
  giveNameBack: [2, giveNameBack],
  cancelAsSomeoneElse: [1, cancelAsSomeoneElse],
  payAhead: [1, payAhead],
  blockMonth: [1, blockMonth],
}

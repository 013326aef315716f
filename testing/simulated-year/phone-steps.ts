// Phones pick names, answer, are let in and are turned out. What a wrong one did goes, and nothing else does.
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { authorizeAt } from '@/lib/core/access/access'
import { personalLink } from '@/lib/core/links/make-link'
import {
  answerClaim,
  changeGroupLink,
  GROUP_LINK_MOVES,
  markArrivalsSeen,
} from '@/lib/features/joining/admitting'
import { endWrongPhone, replaceLink } from '@/lib/features/joining/ending'
import { listArrivals } from '@/lib/features/joining/queries'
import { updateOwnDetails } from '@/lib/features/roster/mutations'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { groupToken, newBrowser } from '@/testing/links'
import { refused } from '@/testing/refused'
import { daysAfter } from './model'

/** After any story's last day. */
const FAR_NIGHT = '2027-12-29'

/** Few, so that phones meet under one name. */
const NAMES = ['Bea', 'Cat']

async function begin(year) {
  const { model, group } = year
  await groupToken(group)
  year.farNight = await group.addNight(FAR_NIGHT, { hostessId: null })
  Object.assign(model, {
    phones: [],
    said: [],
    lockedOut: [],
    arrivals: [],
    linkClosesOn: daysAfter(model.today, 14),
  })
}

const phonesThatAre = ({ phones, members }, state) =>
  phones.filter((phone) => phone.state === state && members.includes(phone.name))

const lastSaid = ({ said }, name, what) => said.findLast((each) => each.name === name && each.what === what)

function addPhone({ model, group, count }, name, state) {
  const phone = { name, state, browser: newBrowser(group), called: `phone ${count()}` }
  model.phones.push(phone)
  return phone
}

function withAllItLetIn({ phones }, phone) {
  return [
    phone,
    ...phones.filter(({ letInBy }) => letInBy === phone).flatMap((each) => withAllItLetIn({ phones }, each)),
  ]
}

async function answerInvitation(year, which, coming) {
  const { model, farNight, pick, say } = year
  const [name, earlier] = [
    pick(NAMES, which),
    pick([undefined, ...phonesThatAre(model, 'claim'), ...phonesThatAre(model, 'in')], which),
  ]
  if (!earlier && !model.members.includes(name)) return
  const phone = earlier ?? addPhone(year, name, 'claim')
  const value = coming % 2 === 0
  say(`${phone.called} says that ${phone.name} ${value ? 'is coming' : 'can’t come'}.`)
  const last = lastSaid(model, phone.name, 'answer')
  if (phone.state === 'in')
    await writeAnswer(
      await authorizeAt(await phone.browser.viewer(), farNight.id, 'answer-for-herself'),
      value,
      false,
    )
  else if (!last || last.by === phone) await phone.browser.answer(phone.name, farNight, value)
  else return expect(phone.browser.answer(phone.name, farNight, value)).rejects.toThrow(refused('not-let-in'))
  model.said.push({ name: phone.name, what: 'answer', value, by: phone })
}

async function pickOnGroupLink(year, which) {
  const { model, pick, say } = year
  const name = pick(NAMES, which)
  if (!model.members.includes(name)) return
  const isTaken =
    model.lockedOut.includes(name) || phonesThatAre(model, 'in').some((phone) => phone.name === name)
  const phone = addPhone(year, name, isTaken || model.today >= model.linkClosesOn ? 'out' : 'in')
  say(`${phone.called} picks ${name} on the group’s link.`)
  await phone.browser.pick(name)
  if (phone.state !== 'in') return
  model.linkClosesOn = daysAfter(model.today, 14)
  model.arrivals.push(phone)
}

async function letIn({ model, group, pick, say }, which, who) {
  const phone = pick(phonesThatAre(model, 'claim'), which)
  if (!phone) return
  const hers = pick([undefined, ...phonesThatAre(model, 'in').filter(({ name }) => name === phone.name)], who)
  say(`${hers?.called ?? 'The organizer'} lets ${phone.called} in.`)
  await answerClaim(await (hers ? hers.browser.may() : group.manage()), phone.browser.row.id, 'in')
  Object.assign(phone, { state: 'in', letInBy: hers })
  if (hers) model.arrivals.push(phone)
}

async function saveEmail({ model, pick, count, say }, which) {
  const phone = pick(phonesThatAre(model, 'in'), which)
  if (!phone) return
  const [{ name }, email] = [phone, `${count()}@example.com`]
  say(`${phone.called} saves ${email} for ${name}.`)
  await updateOwnDetails(await phone.browser.may('edit-own-details'), {
    name,
    email,
    phone: null,
    address: '',
  })
  model.said.push({ name, what: 'email', value: email, by: phone })
}

async function takeBack({ model, group, pick, say }, which, how) {
  const phone = pick([...phonesThatAre(model, 'claim'), ...phonesThatAre(model, 'in')], which)
  if (!phone) return
  const byHerself = how % 2 === 0
  say(`${byHerself ? 'Its holder' : 'The organizer'} says that ${phone.called} is not ${phone.name}’s.`)
  const { id } = phone.browser.row
  if (byHerself) await phone.browser.giveBack()
  else if (phone.state === 'claim') await answerClaim(await group.manage(), id, 'no')
  else await endWrongPhone(await group.manage(), id)
  const ended = withAllItLetIn(model, phone).filter(({ state }) => state !== 'out')
  for (const each of ended) each.state = 'out'
  model.said = model.said.filter(({ by }) => !ended.includes(by))
}

async function replaceHerLink({ model, group, ids, pick, say }, which) {
  const name = pick(NAMES, which)
  say(`${name}’s link is replaced.`)
  await replaceLink(await group.manage(), ids[name])
  for (const phone of model.phones) if (phone.name === name) phone.state = 'out'
  model.lockedOut.push(name)
  // The other subjects act as her by her own link.
  group.grants[name].links[0].token = (await personalLink(db(), { groupId: group.id, id: ids[name] })).token
}

async function moveGroupLink({ model, group, pick, say }, which) {
  const move = pick(GROUP_LINK_MOVES, which)
  say(`The organizer chooses to ${move} the group’s link.`)
  await changeGroupLink(await group.manage(), move)
  await groupToken(group)
  model.linkClosesOn = daysAfter(model.today, move === 'close' ? 0 : 14)
}

async function confirmArrivals({ model, group, say }) {
  const shown = await listArrivals(await group.manage())
  const expected = model.arrivals.filter(({ state }) => state === 'in')
  expect(
    shown.map(({ name }) => name),
    'the new arrivals',
  ).toEqual(expected.map(({ name }) => name))
  if (shown.length === 0) return
  say('The organizer says that the new arrivals are right.')
  await markArrivalsSeen(await group.manage(), shown.at(-1).at)
  model.arrivals = []
}

async function check({ model, ids, farNight }) {
  // Retiring withdraws her answers.
  model.said = model.said.filter(({ name, what }) => what !== 'answer' || model.members.includes(name))
  for (const { called, name, state, browser } of model.phones)
    expect(await browser.name(), `who ${called} is in as`).toBe(
      state === 'in' && model.members.includes(name) ? name : undefined,
    )
  for (const name of NAMES) {
    const { email, attendees } = await db().player.findUnique({
      where: { id: ids[name] },
      include: { attendees: { where: { nightId: farNight.id } } },
    })
    expect([attendees[0]?.playing, email], `${name}’s answer and e-mail`).toEqual([
      lastSaid(model, name, 'answer')?.value,
      lastSaid(model, name, 'email')?.value ?? null,
    ])
  }
}

export const PHONES = {
  begin,
  steps: {
    answerInvitation: [5, answerInvitation],
    pickOnGroupLink: [2, pickOnGroupLink],
    letIn: [3, letIn],
    saveEmail: [3, saveEmail],
    takeBack: [2, takeBack],
    replaceHerLink: [1, replaceHerLink],
    moveGroupLink: [2, moveGroupLink],
    confirmArrivals: [2, confirmArrivals],
  },
  check,
}

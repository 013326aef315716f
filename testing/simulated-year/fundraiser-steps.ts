// Strangers book places at a fundraiser, pay for them, give them up and turn up at its door.
import { expect } from 'vitest'
import { setFinished } from '@/lib/features/collections/mutations'
import { setHere } from '@/lib/features/fundraiser/door'
import { listGuests } from '@/lib/features/fundraiser/guests'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { cancelParty } from '@/lib/features/fundraiser/signing-up'
import { keepMovingUp } from '@/lib/features/fundraiser/waiting-list'
import { settleFund } from '@/lib/features/kitty/mutations'
import { addFundraiser } from '@/testing/fundraiser'
import { contacts } from '@/testing/group'
import { booksOf, daysAfter, openAccount, openBook, unpaid, moveCash } from './model'

const [CAUSE, PLACES] = ['The food bank', 6]

const fundraiserIn = (model) => booksOf(model, 'fundraiser')[0]
const doorList = async ({ gala }) => listGuests(await gala.access('work-the-door'), await gala.total())
const onDoorList = async (year, name) => (await doorList(year)).find((guest) => guest.name === name)

/** A step at a fundraiser that has not been finished. */
function whileOpen(work) {
  return async (year, ...numbers) => {
    const book = fundraiserIn(year.model)
    if (book && !book.finished) await work(year, book, ...numbers)
  }
}

async function announce(year) {
  const { model, group, say } = year
  const date = daysAfter(model.today, 20)
  say(`A fundraiser is announced for ${date}, with ${PLACES} places at 2000.`)
  year.gala = await addFundraiser(group, date, PLACES)
  openBook(model, 'fundraiser', year.gala.collectionId, CAUSE, { date, price: 2000, holder: 'Ann' })
}

/** Until a week before the night, free places are kept for whoever is first in line. */
const isInOrder = ({ today }, { date }) => daysAfter(today, 7) < date

const freeAt = ({ accounts }) => PLACES - accounts.filter(({ isWaiting }) => !isWaiting).length

function partiesWaiting({ accounts }) {
  const queue = accounts.filter(({ isWaiting }) => isWaiting)
  return [...new Set(queue.map(({ party }) => party))].map((party) =>
    queue.filter((guest) => guest.party === party),
  )
}

/** They get places together or wait together, and never pass others who are waiting and would fit. */
function mustWait(model, fundraiser, size) {
  const free = freeAt(fundraiser)
  return (
    size > free ||
    partiesWaiting(fundraiser).some(({ length }) => length <= free || isInOrder(model, fundraiser))
  )
}

function moveUp(model, fundraiser) {
  if (model.today > fundraiser.date) return
  for (const party of partiesWaiting(fundraiser)) {
    if (party.length <= freeAt(fundraiser)) for (const guest of party) guest.isWaiting = false
    else if (isInOrder(model, fundraiser)) return
  }
}

async function letTheTimerRun({ model, group, gala, say }, fundraiser) {
  say('The site looks at the waiting list.')
  await keepMovingUp((await group.member()).group, await gala.read())
  moveUp(model, fundraiser)
}

async function cancelBooking({ model, gala, pick, say }, fundraiser, who) {
  const { party, name } = pick(fundraiser.accounts, who) ?? {}
  const [theirs, others] = [true, false].map((is) =>
    fundraiser.accounts.filter((guest) => (guest.party === party) === is),
  )
  if (!party || theirs.some(({ paid, isAhead }) => paid !== 0 || !isAhead)) return
  say(`${name}’s whole party gives up its places.`)
  await cancelParty(gala.stranger(), party)
  fundraiser.accounts = others
  moveUp(model, fundraiser)
}

async function book(year, size) {
  const { model, say, count } = year
  if (!fundraiserIn(model)) await announce(year)
  const fundraiser = fundraiserIn(model)
  if (model.today > fundraiser.date) return
  const number = `${count()}`.padStart(3, '0')
  const booker = { name: `Pat${number}`, email: null, phone: `312-555-0${number}` }
  const people = [
    booker,
    ...contacts(...(size % 2 ? ['Quin', 'Rae', 'Sue'] : []).map((name) => name + number)),
  ]
  say(`${booker.name} books for ${people.length}.`)
  const [party, isWaiting] = [await year.gala.book(...people), mustWait(model, fundraiser, people.length)]
  for (const { name, phone } of people)
    openAccount(fundraiser, name, fundraiser.price, { party, phone, isWaiting, isAhead: true })
}

async function bookAgain({ model, gala, pick, say }, { accounts, date }, who) {
  const booker = pick(
    accounts.filter(({ phone }) => phone),
    who,
  )
  if (!booker || model.today > date) return
  say(`${booker.name} books again, from another phone.`)
  const typed = {
    name: `${booker.name.toLowerCase()} Hale`,
    email: null,
    phone: booker.phone.replaceAll('-', ''),
  }
  expect(await gala.book(typed), 'the booking that the other phone is handed').toBeNull()
}

async function changePrice({ model, gala, ids, pick, say }, fundraiser, howMuch, forWhom) {
  const [amount, repricesUnpaid] = [pick([1500, 2000, 2500], howMuch), forWhom % 3 === 0]
  say(`A place now costs ${amount}${repricesUnpaid ? ', for all who have not paid too' : ''}.`)
  const details = { name: CAUSE, about: '', places: PLACES, collectorId: ids.Ann }
  await writeFundraiser(await gala.access('run-night'), { ...details, amount, repricesUnpaid })
  fundraiser.price = amount
  for (const guest of fundraiser.accounts) if (repricesUnpaid && guest.paid === 0) guest.due = amount
  moveUp(model, fundraiser)
}

async function payOrUntick(year, fundraiser, who) {
  const { id, accounts } = fundraiser
  const guest = year.pick(
    accounts.filter(({ isWaiting }) => !isWaiting),
    who,
  )
  if (!guest) return
  const undo = guest.paid > 0
  year.say(`${guest.name} ${undo ? 'is given her money back' : 'pays for her place'}.`)
  const { id: playerId, seen } = await onDoorList(year, guest.name)
  await settleFund(await year.group.member(), id, { what: 'buy-ins', playerId, seen, undo })
  moveCash(year.model, undo ? -guest.paid : guest.due, fundraiser)
  guest.paid = undo ? 0 : guest.due
}

async function giveUpOwnPlace({ model, gala, pick, say }, fundraiser, who) {
  const { accounts } = fundraiser
  const booker = pick(
    accounts.filter(({ phone, paid, isAhead }) => phone && paid === 0 && isAhead),
    who,
  )
  if (!booker) return
  say(`${booker.name} gives up her own place.`)
  await cancelParty(gala.stranger(), booker.party, { onlyHerself: true })
  accounts.splice(accounts.indexOf(booker), 1)
  moveUp(model, fundraiser)
}

/** A place is owed for once she is here, whether or not she was still waiting. */
async function checkIn(year, { accounts }, who, fromTheQueue) {
  const guest = year.pick(
    accounts.filter(({ isAhead, isWaiting }) => isAhead && (isWaiting || fromTheQueue % 2)),
    who,
  )
  if (!guest) return
  year.say(`${guest.name} is checked in${guest.isWaiting ? ' from the waiting list' : ''}.`)
  await setHere(await year.gala.access('work-the-door'), (await onDoorList(year, guest.name)).id, true)
  Object.assign(guest, { isWaiting: false, isAhead: false })
}

async function finish({ model, group, say }, fundraiser) {
  if (model.today <= fundraiser.date) return
  say('The fundraiser is finished.')
  await setFinished(await group.member(), fundraiser.id, true)
  fundraiser.finished = true
  for (const guest of fundraiser.accounts) guest.writtenOff += unpaid(guest)
}

async function checkDoorList(year) {
  const fundraiser = fundraiserIn(year.model)
  if (!fundraiser) return
  const shown = (await doorList(year)).map(({ name, isWaiting, isHere, price, paid }) => [
    name,
    isWaiting ? 'waiting' : { isHere, price, paid },
  ])
  const truth = fundraiser.accounts.map(({ name, isWaiting, isAhead, due, paid }) => [
    name,
    isWaiting ? 'waiting' : { isHere: !isAhead, price: `$${due / 100}`, paid },
  ])
  expect(Object.fromEntries(shown), 'the door list').toEqual(Object.fromEntries(truth))
}

export const FUNDRAISER = {
  steps: {
    book: [8, book],
    bookAgain: [2, whileOpen(bookAgain)],
    changePrice: [3, whileOpen(changePrice)],
    payOrUntick: [6, whileOpen(payOrUntick)],
    giveUpOwnPlace: [2, whileOpen(giveUpOwnPlace)],
    cancelBooking: [4, whileOpen(cancelBooking)],
    letTheTimerRun: [2, whileOpen(letTheTimerRun)],
    checkIn: [5, whileOpen(checkIn)],
    finishFundraiser: [1, whileOpen(finish)],
  },
  check: checkDoorList,
}

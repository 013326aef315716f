// What the steps share: picking a night or a person by a number, and keeping the model.
import { believing } from './hearing'
import { truthFor } from './promises'

export const pick = (list, which) => list[which % list.length]
export const isAt = (night, name) => night.attendees.some(({ player }) => player.name === name)
export const isMemberAt = ({ attendees, absent }, name) =>
  [...attendees, ...absent].some(({ player, role }) => role === 'member' && player.name === name)
export const seatless = (night) => Object.keys(truthFor(night).away)

/** Most of what people do is about the next night. */
export function pickNight({ ahead }, which, isOn = true) {
  const nights = ahead().filter(({ status }) => (status !== 'cancelled') === isOn)
  return pick([nights[0], nights[0], ...nights], which)
}

export function noteAnswer({ answers, wrongPhones }, { id, date }, name, coming) {
  for (const phone of wrongPhones)
    if (phone.name === name && phone.id === id && phone.date === date) phone.stands = false
  answers[`${id} ${date}`] = { ...answers[`${id} ${date}`], [name]: coming }
}

/** A new hostess’s no is dropped. */
export function becomesHostess(year, night, name) {
  if (!isAt(night, name)) noteAnswer(year, night, name, undefined)
}

/** She reads from the page whatever she has never heard of the night. Otherwise she learns only what she did there. */
export async function visits(year, { id }, name, ...learned) {
  const truth = truthFor((await year.reread()).get(id), name)
  // Whoever changes a night's hostess knows that it is no longer where it was.
  if (learned.includes('host')) learned.push('place')
  const belief = year.beliefs[name][id] ?? {}
  // Only a hostess hears of everyone's subs, and a glance at the page does not tell her that she has stopped being one.
  const seen = ['on', 'day', 'time', ...(belief.subs ? [] : ['host'])]
  const facts = [...seen.filter((fact) => !(fact in belief)), ...learned]
  year.beliefs[name][id] = believing(
    year.beliefs[name][id],
    Object.fromEntries(facts.map((fact) => [fact, truth[fact]])),
  )
}

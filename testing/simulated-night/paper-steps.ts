// Paper cards: for the whole night, from partway through it, or for a correction.
import { attendeeOf } from '@/lib/core/records/night'
import { setPaper } from '@/lib/features/play/mutations'
import { cardOf, fixTerms, playersOf, presentIn, seatThemselves, termsOf } from './room'

export async function playOnPaper(night, which = 0) {
  const { room } = night
  if (room.phase !== 'paper' || room.rounds.length === termsOf(room).rounds) return false
  const round = { ...seatThemselves(room, (await night.site.read()).tableLimit, night.dice), isOnPaper: true }
  const roller = night.pick(presentIn(room), which)
  if (which % 2 === 1 && !round.sittingOut.includes(roller)) round.buncos.push((room.traveler = roller))
  room.rounds.push(round)
  night.say(`Round ${room.rounds.length} is played on paper.`)
  return true
}

/** Losses are left to fill themselves in, unless she missed a round or the hostess is thorough. */
export async function typeCards(night, names, { slip = null, isThorough = false } = {}) {
  const { room } = night
  const record = await night.site.read()
  const cards = names.map((name) => {
    const { wins, losses, satOut, buncos } = cardOf(room, name)
    const typed = {
      version: attendeeOf(record, night.ids[name]).saved.hostess?.version ?? 0,
      wins: name === slip ? Math.abs(wins - 1) : wins,
      losses: isThorough || wins + losses + satOut < record.rounds ? losses : null,
      // The tables' record of her rounds sat out stands, so she need not type those again.
      satOut: room.rounds.some(({ isOnPaper }) => isOnPaper) ? satOut : null,
      buncos,
    }
    return [name, typed]
  })
  await night.site.enter(Object.fromEntries(cards), { by: 'Olive', traveler: room.traveler })
  fixTerms(room)
  night.typed = slip ? 'wrongly' : 'rightly'
  night.say(`The hostess types ${names.length} cards${slip ? `, with a slip on ${slip}’s` : ''}.`)
}

/**
 * One win too many would fill the card of someone who missed a round. On a night that was all on paper, nothing tells
 * the site that she came late, so that is a slip which no arithmetic could find.
 */
export function canSlipBeFound(room, name) {
  const { wins, losses, satOut } = cardOf(room, name)
  const wouldBeFull = wins === 0 && losses + satOut === room.rounds.length - 1
  return !wouldBeFull || room.gone.has(name) || !room.rounds[0].isOnPaper
}

export const typeAllCards = (night, how?) => typeCards(night, playersOf(night.room), how)

async function switchToPaper(night) {
  if (night.room.phase !== 'between') return
  await setPaper(night.hostess, true)
  night.room.phase = 'paper'
  night.say('The night switches to paper.')
}

/** Each with how often it is picked. */
export const PAPER_STEPS = { switchToPaper: [1, switchToPaper], playOnPaper: [2, playOnPaper] }

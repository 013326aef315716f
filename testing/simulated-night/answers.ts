// The hostess answers what the site asks, from what she knows of the room.
import { expect } from 'vitest'
import { disputesAt } from '@/lib/features/cards/disputes'
import { questionFor } from '@/lib/features/cards/questions'
import { settleDispute } from '@/lib/features/cards/rulings'
import { everythingHasArrived, screenOf } from './phones'
import { cardOf, sameSeats } from './room'

/** The truthful answer to a question, or undefined while the hostess cannot yet tell. */
async function truthAbout(night, dispute) {
  const { room } = night
  const table = room.rounds[dispute.round - 1]?.tables[dispute.table - 1]
  if (dispute.kind === 'seats')
    return sameSeats(dispute.seats.map(night.nameOf), table?.seats) ? 'phone' : 'hostess'
  if (dispute.kind === 'clash')
    return (
      dispute.reports.find(({ winner, partner }) => winner === table.won && partner === table.partner) ??
      dispute.reports[0]
    ).id
  if (!everythingHasArrived(night)) return undefined
  if (dispute.kind === 'holder') return night.ids[room.traveler] ?? 'nobody'
  if (dispute.kind === 'twin') {
    const { round, table: number, player, seat } = dispute.twin
    const { taps } = await screenOf(night, night.ownPhone, round, number)
    const rolled = room.rounds[round - 1].buncos.filter((name) => name === night.nameOf(player)).length
    return taps.filter((each) => each.kind === 'roll' && each.seat === seat).length > rolled
      ? 'once'
      : 'twice'
  }
  const { wins, losses, buncos } = cardOf(room, night.nameOf(dispute.attendee.player.id))
  const truth = dispute.figure === 'rounds' ? `${wins}-${losses}` : `${buncos}`
  return dispute.accounts.find(({ value }) => value === truth)?.value
}

/** False if there was no question that she could answer. */
export async function answerQuestion(night) {
  const record = await night.site.read()
  const [dispute] = record.status === 'open' ? disputesAt(record) : []
  const answer = dispute && (await truthAbout(night, dispute))
  if (!answer) return false
  const { key, text, answers } = questionFor(dispute, record)
  expect(
    answers.map(({ value }) => value),
    `the answers to “${text}”`,
  ).toContain(answer)
  await settleDispute(night.hostess, key, answer)
  night.say(`She is asked “${text}” and says “${answers.find(({ value }) => value === answer).label}”.`)
  if (answer === 'phone')
    for (const table of night.room.rounds[dispute.round - 1].tables) table.hasWrongSeats = false
  return true
}

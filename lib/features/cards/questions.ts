import { capitalized, listed } from '@/lib/base/text/words'
import type { Account, Figure } from '@/lib/bunco/disagreements'
import { COUNT_OF_ROLL, type Report, rollsAmong } from '@/lib/bunco/play'
import { type Seats, tableFrom } from '@/lib/bunco/seating'
import { nameIn, type NightRecord } from '@/lib/core/records/night'
import { amountOf, ROLL_WORDS, UNITS } from '@/lib/core/words/cards'
import type { Dispute } from './disputes'
import { SOURCE_WORDS } from './words'

/** A dispute in words. `key` changes with its figures, so that an answer is only ever to what the hostess saw. */
export type Question = { key: string; text: string; answers: { value: string; label: string }[] }

export const ANSWERS = {
  once: 'once',
  twice: 'twice',
  nobody: 'nobody',
  named: 'named',
  cards: 'cards',
  phone: 'phone',
  hostess: 'hostess',
} as const

function describeAccount(figure: Figure, { source, score }: Account): string {
  const said =
    figure === 'rounds'
      ? `${amountOf('wins', score.wins)}, ${amountOf('losses', score.losses)}`
      : amountOf(figure, score[figure] ?? 0)
  return `${SOURCE_WORDS[source]} ${said}`
}

function placeOf(table: number): string {
  return table === 1 ? 'the head table' : `table ${table}`
}

export function questionFor(dispute: Dispute, night: NightRecord): Question {
  const names = (players: string[]): string =>
    listed(players.map((id) => nameIn(night, id)).sort()) || 'no one'
  const everyone = { attendees: [...night.attendees, ...night.absent] }
  const seated = (seats: Seats = []): string[] =>
    seats.flatMap((id) => (id ? nameIn(everyone, id) : night.rules.partners ? 'a ghost' : []))
  const winnersIn = ({ teams, winner }: Report): string => listed(seated(teams[winner]))
  const atTable = (seats: Seats): string =>
    night.rules.partners
      ? tableFrom(seats)
          .map((team) => listed(seated(team)))
          .join(' against ')
      : listed(seated(seats))
  switch (dispute.kind) {
    case 'clash': {
      const { round, table, reports } = dispute
      return {
        key: `clash ${reports.map(({ id }) => id)}`,
        text: `Two phones disagree about round ${round} at ${placeOf(table)}. Who won?`,
        answers: reports.map((report) => ({ value: report.id, label: capitalized(winnersIn(report)) })),
      }
    }
    case 'seats': {
      const { round, table, seats, seatsNow, state } = dispute
      const reported = [
        ...state.reports.map((report) => `a win for ${winnersIn(report)}`),
        ...rollsAmong(state.taps).map(
          ({ result, seat }) =>
            `a ${UNITS[COUNT_OF_ROLL[result]][0]} by ${seated([seats[seat - 1] ?? null])}`,
        ),
      ]
      return {
        key: `seats ${seatsNow} ${state.taps.map(({ id }) => id)}`,
        text: `A phone had no signal when the seats changed in round ${round}. It reports ${listed(reported) || 'some taps'}. Who really played at ${placeOf(table)}?`,
        answers: [
          { value: ANSWERS.phone, label: `${capitalized(atTable(seats))}, as the phone has it` },
          {
            value: ANSWERS.hostess,
            label: seatsNow
              ? `${capitalized(atTable(seatsNow))}, as you changed it`
              : 'Nobody: that table was closed',
          },
        ],
      }
    }
    case 'figure': {
      const { attendee, figure, accounts } = dispute
      const [, what] = UNITS[figure === 'rounds' ? 'wins' : figure]
      return {
        key: [attendee.player.id, figure, ...accounts.map(({ value }) => value)].join(' '),
        text: `How many ${what} did ${attendee.player.name} have?`,
        answers: accounts.map((account) => ({
          value: account.value,
          label: describeAccount(figure, account),
        })),
      }
    }
    case 'twin': {
      const { id, player, result, round } = dispute.twin
      return {
        key: `twin ${id}`,
        text: `${nameIn(night, player)}’s ${ROLL_WORDS[result]} in round ${round} was reported twice. How many did she roll?`,
        answers: [
          { value: ANSWERS.once, label: 'Just the one' },
          { value: ANSWERS.twice, label: 'She rolled two' },
        ],
      }
    }
    case 'holder':
      return {
        key: `holder ${dispute.holders.toSorted().join()}`,
        text: `The phones can’t tell who took the ${night.rules.travelerName} last. Who has it?`,
        answers: dispute.holders.map((player) => ({
          value: player ?? ANSWERS.nobody,
          label: player ? nameIn(night, player) : 'Nobody',
        })),
      }
    case 'winner': {
      const { prize, announced, byCards } = dispute
      return {
        key: `winner ${prize.id} ${announced} ${byCards.between}`,
        text: `Who won ${prize.name}?`,
        answers: [
          { value: ANSWERS.named, label: `You named ${names(announced)}` },
          { value: ANSWERS.cards, label: `The cards say ${names(byCards.between)}` },
        ],
      }
    }
  }
}

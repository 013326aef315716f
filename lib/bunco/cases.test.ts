import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { checkCards } from './checks'
import { datesOf, instantOf } from './dates'
import { movesFrom } from './moves'
import { DEFAULT_PRIZE_SETTINGS, DEFAULT_RULES } from './presets'
import { scoreRoll } from './roll'
import { settlePrizes } from './settle'
import { DEFAULT_RANKING, standingsFor } from './standings'

const NOTHING = { wins: 0, losses: 0, satOut: 0, buncos: 0, babies: 0, wipeOuts: 0, points: 0, sub: false }
const toCard = (card) => ({ ...NOTHING, marks: null, ...card })

function toDecision({ category, decided, between }, everyone) {
  if (category === 'named') return { kind: 'named', winner: decided }
  if (decided === 'split') return { kind: 'split', between: between ?? everyone }
  return { kind: category === 'draw' ? 'draw' : 'roll-off', winner: decided, between: between ?? everyone }
}

const RUNNERS = {
  'roll.json': ({ dice, target, ...rules }) => scoreRoll(dice, target, { ...DEFAULT_RULES, ...rules }),

  'moves.json': ({ rotation, tables }) => {
    const moves = Array.from({ length: tables }, (_, index) => movesFrom(index + 1, tables, rotation))
    return { winnersTo: moves.map((move) => move.winners), losersTo: moves.map((move) => move.losers) }
  },

  'dates.json': ({ zone, time, from, to, weekday, nth, day, skipMonths = [] }) => {
    const on = day
      ? { day }
      : { nth, weekday: ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'].indexOf(weekday) + 1 }
    return {
      starts: datesOf({ from, to, on, skipMonths }).map((date) =>
        new Date(instantOf({ date, time }, zone)).toISOString().replace('.000', ''),
      ),
    }
  },

  'check.json': ({ rounds, cards, traveler = null }) => ({
    problems: checkCards({
      rounds,
      cards: cards.map(toCard),
      traveler,
      travelerRule: 'bunco',
      tableLimit: null,
    })
      .map(({ kind, player }) => (kind.endsWith('-card') ? `${kind}:${player}` : kind))
      .sort(),
  }),

  'prizes.json': ({ rounds, pot, prizes, cards, traveler = null, settings }) => {
    const everyone = cards.map((card) => card.player)
    const { outcomes, paid, remainder } = settlePrizes({
      rounds,
      pot,
      traveler,
      cards: cards.map(toCard),
      plan: {
        ...DEFAULT_PRIZE_SETTINGS,
        ...settings,
        prizes: prizes.map(({ category, cash, gift, cost }, index) => ({
          id: String(index),
          name: category,
          category,
          reward: gift === undefined ? 'cash' : 'gift',
          amount: cash ?? cost ?? 0,
          gift: gift ?? '',
        })),
      },
      decisions: Object.fromEntries(
        prizes.flatMap((prize, index) => ('decided' in prize ? [[index, toDecision(prize, everyone)]] : [])),
      ),
    })
    const waiting = outcomes.find((outcome) => outcome.status === 'waiting')
    if (waiting) return { waiting: { prize: Number(waiting.prize.id), between: waiting.between } }
    return {
      winners: outcomes
        .toSorted((one, other) => one.prize.id - other.prize.id)
        .map((outcome) => outcome.winners),
      paid: Object.fromEntries(paid),
      kitty: remainder,
    }
  },

  'standings.json': ({ from, to, members, nights, settings }) => {
    const toSeasonCard = (card) => ({ ...toCard(card), playedFor: card.for ?? null, travelers: 0, prizes: 0 })
    const rows = standingsFor(
      { from, to, ...DEFAULT_RANKING, ...settings },
      members,
      nights.map((night) => ({ counts: true, ...night, cards: night.cards.map(toSeasonCard) })),
    ).members
    return {
      rows: Object.fromEntries(
        rows
          .filter((row) => members.includes(row.player))
          .map(({ player, nights, wins, losses, buncos, rank }) => [
            player,
            { nights, wins, losses, buncos, rank },
          ]),
      ),
    }
  },
}

const folder = process.env.RULE_CASES_DIR || path.join(import.meta.dirname, 'cases')
const files = Object.keys(RUNNERS).filter(
  (file) => !process.env.RULE_CASES_DIR || fs.existsSync(path.join(folder, file)),
)
if (files.length === 0) throw new Error(`${folder} holds none of ${Object.keys(RUNNERS).join(', ')}`)

describe.each(files)('%s', (file) => {
  test.for(JSON.parse(fs.readFileSync(path.join(folder, file), 'utf8')))('$name', (example) => {
    expect(RUNNERS[file](example.given)).toEqual(example.expect)
  })
})

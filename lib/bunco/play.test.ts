import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { scoreFrom } from './cards'
import { checkCards } from './checks'
import { bellHasRung, foldTable } from './play'
import { foldNight } from './play-log'
import { DEFAULT_RULES } from './presets'
import { ROTATIONS, TRAVELER_RULES } from './rules'
import { fitRoom, pairsGhosts, peopleAt, reseat, seatsAt, shuffled, tableFrom } from './seating'
import { playNight } from './simulate'
import { roomFor } from './tables'

fc.configureGlobal({ seed: 21 })

const playersUpTo = (count) => Array.from({ length: count }, (_, index) => `p${index}`)
const TABLE = tableFrom(['Ann', 'Bea', 'Cat', 'Dot'])
const numbered = (...taps) => taps.map((tap, index) => ({ id: `${index}`, round: 1, table: 1, ...tap }))
const fold = (...taps) => foldTable(TABLE, numbered(...taps), DEFAULT_RULES)
const partnersIn = (tables) =>
  tables
    .flat()
    .filter((team) => !team.includes(null))
    .map((team) => team.toSorted().join())

function expectSound({ tables, sittingOut }, present) {
  expect([...peopleAt(tables), ...sittingOut].sort()).toEqual(present.toSorted())
  expect(tables.filter(pairsGhosts)).toEqual([])
}

test.for(ROTATIONS)(
  'whole nights by dice under %s seat everyone once with a new partner, and the log gives honest cards',
  (rotation) => {
    const house = fc.record({
      wipeOut: fc.boolean(),
      traveler: fc.constantFrom(...TRAVELER_RULES),
      ghostBunco: fc.constantFrom('nobody', 'partner'),
    })
    const usual = { wipeOut: false, traveler: 'bunco', ghostBunco: 'nobody' }
    const examples = [2, 3, 4, 5, 6, 7, 9, 11, 13, 397, 400].map((count) => [count, usual, count])
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 400 }), house, fc.nat(), (count, changes, seed) => {
        const [players, rules] = [playersUpTo(count), { ...DEFAULT_RULES, ...changes, rotation }]
        const { log, ...onPaper } = playNight(players, rules, seededRandom(seed))
        log.rounds.forEach((seating, index) => {
          expectSound(seating, players)
          const before = new Set(partnersIn(log.rounds[index - 1]?.tables ?? []))
          expect(partnersIn(seating.tables).filter((pair) => before.has(pair))).toEqual([])
        })

        const folded = foldNight(log, rules, rules.rounds)
        expect(folded.traveler).toBe(onPaper.traveler)
        expect(players.map((player) => ({ ...folded.cards.get(player), points: null }))).toEqual([
          ...onPaper.cards.values(),
        ])
        const cards = players.map((player) => ({
          ...scoreFrom({ table: folded.cards.get(player) }, rules.rounds),
          player,
        }))
        expect(
          checkCards({
            cards,
            rounds: rules.rounds,
            tableLimit: null,
            travelerRule: rules.traveler,
            traveler: folded.traveler,
          }),
        ).toEqual([])
        const replayed = foldNight({ ...log, events: [...log.events, ...log.events] }, rules, rules.rounds)
        expect([replayed.traveler, ...replayed.cards]).toEqual([folded.traveler, ...folded.cards])
      }),
      { numRuns: examples.length + 4, examples },
    )
  },
)

test('with people arriving, leaving and sitting out, no seat is doubled and ghosts stay apart', () => {
  const room = fc.record({
    present: fc.shuffledSubarray(playersUpTo(22), { minLength: 2 }),
    limit: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
  })
  fc.assert(
    fc.property(
      fc.array(room, { maxLength: 12 }),
      fc.constantFrom(...ROTATIONS),
      fc.nat(),
      (rooms, rotation, seed) => {
        const [rounds, randomBelow] = [[], seededRandom(seed)]
        for (const { present, limit } of rooms) {
          const results = (rounds.at(-1)?.tables ?? []).map((teams) => ({ teams, winner: randomBelow(2) }))
          rounds.push(fitRoom(reseat(results, rotation), present, limit, rounds))
          expectSound(rounds.at(-1), present)
          expect(rounds.at(-1).tables).toHaveLength(roomFor(present.length, limit).tables)
        }
      },
    ),
    { numRuns: 500 },
  )
})

test.for([13, 14, 15, 19])('%i players at three tables sit out as evenly as can be', (count) => {
  const players = playersUpTo(count)
  const rounds = [fitRoom([], shuffled(players, seededRandom(count)), 3)]
  while (rounds.length < 18) {
    rounds.push(
      fitRoom(
        reseat(
          rounds.at(-1).tables.map((teams) => ({ teams, winner: 0 })),
          'ladder',
        ),
        players,
        3,
        rounds,
      ),
    )
    const turns = players.map(
      (player) => rounds.filter(({ sittingOut }) => sittingOut.includes(player)).length,
    )
    expect(Math.max(...turns) - Math.min(...turns)).toBeLessThanOrEqual(1)
  }
})

test('a latecomer takes the ghost’s chair, a ghost takes a leaver’s, and ghosts part by one move', () => {
  const tables = [TABLE, tableFrom(['Eve', 'Fay', 'Gil', null])]
  const seats = (present) => fitRoom(tables, present.split(' '), null).tables.flatMap(seatsAt).join()
  expect(seats('Ann Bea Cat Dot Eve Fay Gil Zoe')).toBe('Ann,Bea,Cat,Dot,Eve,Fay,Gil,Zoe')
  expect(seats('Ann Cat Dot Eve Fay Gil')).toBe('Ann,,Cat,Dot,Eve,Fay,Gil,')
  expect(seats('Ann Bea Cat Dot Eve Gil')).toBe('Ann,Bea,Cat,,Eve,Dot,Gil,')
})

test('of a pair that stays, one keeps her chair', () => {
  const other = tableFrom(['Eve', 'Fay', 'Gil', 'Hope'])
  const next = reseat(
    [
      { teams: TABLE, winner: 0 },
      { teams: other, winner: 1 },
    ],
    'winners-down',
  )
  expect(next.map(seatsAt)).toEqual([
    ['Dot', 'Bea', 'Fay', 'Hope'],
    ['Eve', 'Gil', 'Ann', 'Cat'],
  ])
})

test('two phones’ reports of one result count once, and one undo takes it back', () => {
  const won = { kind: 'result', winner: 1, replaces: null }
  expect(fold(won, won)).toMatchObject({ winner: 1, taps: [{ id: '0' }] })
  expect(fold(won, won, { kind: 'undo', of: '0' }).winner).toBeNull()
  expect(fold(won, { kind: 'result', winner: 0, replaces: '0' }, { kind: 'undo', of: '1' }).winner).toBe(1)
})

test('a result from a phone that had not seen the first one stands beside it, and replaces nothing', () => {
  const [us, them] = [0, 1].map((winner) => ({ kind: 'result', winner, replaces: null }))
  const standing = (...taps) => fold(...taps).reports.map(({ id }) => id)
  expect(fold(us, them)).toMatchObject({ winner: 0, reports: [{ winner: 0 }, { winner: 1 }] })
  expect(standing(us, { ...them, replaces: '0' })).toEqual(['1'])
  // It agreed at first, and then changed its own mind.
  expect(standing(us, us, { kind: 'undo', of: '1' }, them)).toEqual(['0', '3'])
  expect(standing(us, us, { ...them, replaces: '1' })).toEqual(['0', '2'])
  // The same side, in other pairs, is other people.
  expect(standing(us, { kind: 'pairing', partner: 2 }, us)).toEqual(['0', '2'])
})

test('a stored result that does not say what it replaces is the one that counts', () => {
  expect(fold({ kind: 'result', winner: 1 }, { kind: 'result', winner: 0 })).toMatchObject({
    winner: 0,
    reports: [{ id: '1' }],
  })
})

test('points follow the pairing that the table really played, and the bell rings at 21', () => {
  const taps = [
    { kind: 'points', side: 0, points: 2 },
    { kind: 'roll', result: 'bunco', seat: 4 },
    { kind: 'pairing', partner: 4 },
  ]
  expect(fold(...taps)).toMatchObject({
    teams: [
      ['Ann', 'Dot'],
      ['Bea', 'Cat'],
    ],
    points: [23, 0],
  })
  expect([1, 2].map((count) => bellHasRung([fold(...taps.slice(0, count))], DEFAULT_RULES))).toEqual([
    false,
    true,
  ])
  expect(fold(...taps, { kind: 'roll', result: 'wipe-out', seat: 1 }).points).toEqual([0, 0])
})

test.for([
  ['nobody', 'Bea'],
  ['partner', 'Ann'],
])('when a ghost’s Bunco counts for %s, %s has the traveler', ([ghostBunco, holder]) => {
  const rounds = [{ tables: [tableFrom(['Ann', 'Bea', null, 'Dot'])], sittingOut: [] }]
  const events = numbered(
    { kind: 'traveler', player: 'Dot' },
    ...[2, 3].map((seat) => ({ kind: 'roll', result: 'bunco', seat })),
  )
  expect(foldNight({ rounds, events }, { ...DEFAULT_RULES, ghostBunco }, 1).traveler).toBe(holder)
})

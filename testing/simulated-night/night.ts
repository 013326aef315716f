// One story, from the empty room to the corrections afterwards, told to the real site.
import fc from 'fast-check'
import { setChance } from '@/lib/base/chance'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { limitTables } from '@/lib/features/lineup/table-limit'
import { acceptPartCard } from '@/lib/features/prizes/mutations'
import { TEST_MOMENT } from '@/testing/clock'
import { makeGroup } from '@/testing/group'
import { answerQuestion } from './answers'
import { leaveFormOpen, MISHAPS } from './mishap-steps'
import { canSlipBeFound, PAPER_STEPS, playOnPaper, typeAllCards, typeCards } from './paper-steps'
import { applyHouse, COMING_AND_GOING, GROUP_STEPS } from './people-steps'
import { newPhone } from './phones'
import { checkPromises } from './promises'
import { fixTerms, newRoom, playersOf } from './room'
import { correctResult, findSignal, finishRound, followTheSite, TABLE_STEPS } from './table-steps'

const NAMES = 'Ann Bea Cat Dot Eve Fay Gil Hope Ida Joy Kay Lou Mae Nan'.split(' ')

async function correctAfterClosing(night, which) {
  await night.site.move('reopen')
  night.say('The night is reopened.')
  await checkPromises(night)
  await typeCards(night, [night.pick(playersOf(night.room), which)])
  await close(night)
}

const BEFORE = { ...GROUP_STEPS, ...MISHAPS }
const AFTERWARDS = { ...BEFORE, correctAfterClosing: [2, correctAfterClosing] }
const DURING = { ...TABLE_STEPS, ...COMING_AND_GOING, ...PAPER_STEPS, ...BEFORE }
const STEPS = { ...DURING, ...AFTERWARDS }

/** A step is its name and two numbers, from which it picks its people and tables. So any part of a story is a story. */
function stepsFrom(steps, maxLength) {
  const name = fc.oneof(
    ...Object.entries(steps).map(([each, [weight]]) => ({ arbitrary: fc.constant(each), weight })),
  )
  return fc.array(fc.tuple(name, fc.nat(59), fc.nat(59)), { maxLength, size: 'max' })
}

export const stories = fc.record({
  players: fc.integer({ min: 4, max: NAMES.length }),
  rounds: fc.integer({ min: 2, max: 5 }),
  buncosBreakTies: fc.boolean(),
  sitsOut: fc.boolean(),
  onPaper: fc.nat(5).map((one) => one === 5),
  slip: fc.nat(59),
  seed: fc.noShrink(fc.nat()),
  before: stepsFrom(BEFORE, 4),
  during: stepsFrom(DURING, 45),
  afterwards: stepsFrom(AFTERWARDS, 4),
})

async function setUp({ players, rounds, buncosBreakTies, seed }, told) {
  let moment = TEST_MOMENT
  setClock(() => moment++)
  setChance(seededRandom(seed))
  const room = newRoom({
    members: NAMES.slice(0, players),
    subs: ['Xia', 'Yan', 'Zoe'],
    rounds,
    buncosBreakTies,
  })
  const group = await makeGroup(room)
  const site = await group.addNight(group.today)
  const night = {
    room,
    group,
    site,
    ids: group.ids,
    nameOf: (id) => Object.keys(group.ids).find((name) => group.ids[name] === id) ?? null,
    ownPhone: newPhone('The hostess'),
    phones: {},
    taps: 0,
    dice: seededRandom(seed + 1),
    pick: (list, which) => list[which % list.length],
    wait: (seconds) => (moment += 1000 * seconds),
    told,
    say: (sentence) => told.push(sentence),
  }
  await applyHouse(night)
  await leaveFormOpen(night)
  told.length = 0
  return night
}

/** Does something, and if anything happened, holds the site to its promises. */
async function step(night, work, ...numbers) {
  const toldBefore = night.told.length
  const result = await work(night, ...numbers)
  if (night.told.length === toldBefore) return result
  await followTheSite(night)
  await checkPromises(night)
  return result
}

async function run(night, steps) {
  for (const [name, ...numbers] of steps) await step(night, STEPS[name][1], ...numbers)
}

async function begin(night, { sitsOut, onPaper }) {
  const players = playersOf(night.room).length
  const tables = sitsOut && players % 4 > 0 ? Math.floor(players / 4) : null
  if (tables) await limitTables(night.hostess, tables)
  if (!onPaper) {
    await night.site.draw()
    fixTerms(night.room)
  }
  night.room.phase = onPaper ? 'paper' : 'between'
  night.say(
    `${players} play ${onPaper ? 'on paper' : 'with phones'}${tables ? ', sitting out in turn' : ''}.`,
  )
}

/** Every phone finds a signal, and the hostess answers what she is asked and corrects what she knows to be wrong. */
async function catchUp(night) {
  for (const number of Object.keys(night.phones)) await step(night, findSignal, Number(number))
  while ((await step(night, answerQuestion)) || (await step(night, correctResult)));
}

async function playToTheEnd(night, { slip }) {
  const { room } = night
  for (let turns = 0; room.phase !== 'over' && room.phase !== 'paper'; turns++) {
    if (turns > 20) throw new Error('The game cannot go on.')
    await step(night, finishRound)
    await catchUp(night)
  }
  if (room.phase === 'paper') {
    while (await step(night, playOnPaper));
    await step(night, typeAllCards, {
      slip: night.pick(
        playersOf(room).filter((name) => canSlipBeFound(room, name)),
        slip,
      ),
      isThorough: slip % 3 === 0,
    })
    await step(night, typeAllCards)
  }
  await catchUp(night)
}

async function close(night) {
  await catchUp(night)
  for (const { player } of (await night.site.review()).unfinished) await acceptPartCard(night.hostess, player)
  await night.site.close()
  night.say('The night is closed.')
}

/** Throws with the story so far if the site breaks a promise. */
export async function tell(story) {
  const told = []
  const night = await setUp(story, told)
  try {
    await run(night, story.before)
    await step(night, begin, story)
    await run(night, story.during)
    await playToTheEnd(night, story)
    await step(night, close)
    await run(night, story.afterwards)
  } catch (cause) {
    throw new Error(`The story:\n${told.join('\n')}`, { cause })
  } finally {
    await db().group.delete({ where: { id: night.group.id } })
  }
  return told
}

// One story, of a group's year, told to the real site.
import fc from 'fast-check'
import { setChance } from '@/lib/base/chance'
import { setClock } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import { seededRandom } from '@/lib/features/demo/seeded-random'
import { listSeasons } from '@/lib/features/seasons/queries'
import { makeGroup } from '@/testing/group'
import { CASH } from './cash-steps'
import { COLLECTIONS } from './collection-steps'
import { FUNDRAISER } from './fundraiser-steps'
import { HOSTING } from './hosting-steps'
import { daysAfter, newModel } from './model'
import { PARTY } from './party-steps'
import { PEOPLE } from './people-steps'
import { PHONES } from './phone-steps'
import { PLANS } from './plan-steps'
import { checkMoney } from './promises'
import { SEASON } from './season-steps'

/**
 * A subject is one file. It has `steps`, each a weight and a function of the year and two numbers, from which it picks
 * its people and things, so that any part of a story is a story. A step that applies says what happens, does it on the
 * site and changes the model; one that does not says nothing. A subject may also `begin` the year, and `check` a
 * promise of its own after every step.
 */
const SUBJECTS = { PEOPLE, COLLECTIONS, FUNDRAISER, PARTY, SEASON, PHONES, HOSTING, CASH, PLANS }

const STEPS = Object.fromEntries(
  Object.entries(SUBJECTS).flatMap(([subject, { steps }]) =>
    Object.entries(steps).map(([name, step]) => [`${subject} ${name}`, step]),
  ),
)

/** No step takes more than five days, so a story stays inside one season. */
const [FIRST_DAY, MOST_STEPS] = ['2027-01-05', 70]

const stepName = fc.oneof(
  ...Object.entries(STEPS).map(([name, [weight]]) => ({ arbitrary: fc.constant(name), weight })),
)

export const stories = fc.record({
  members: fc.integer({ min: 4, max: 6 }),
  seed: fc.noShrink(fc.nat()),
  steps: fc.array(fc.tuple(stepName, fc.nat(59), fc.nat(59)), { maxLength: MOST_STEPS, size: 'max' }),
})

async function setUp({ members, seed }, told) {
  const model = newModel({
    today: FIRST_DAY,
    members: ['Ann', 'Bea', 'Cat', 'Dot', 'Eve', 'Fay'].slice(0, members),
    subs: ['Zoe'],
  })
  let [ticks, made] = [0, 0]
  setClock(() => Date.parse(`${model.today}T20:00Z`) + ticks++)
  setChance(seededRandom(seed))
  const group = await makeGroup(model)
  const [season] = await listSeasons(await group.member())
  return {
    model,
    group,
    ids: group.ids,
    seasonId: season.id,
    pick: (list, which) => list[which % list.length],
    /** A number that nothing else in the story has had. */
    count: () => (made += 1),
    wait: (days) => (model.today = daysAfter(model.today, days)),
    say: (sentence) => told.push(sentence),
  }
}

/** Throws with the story so far if the site breaks a promise. */
export async function tell(story) {
  const told = []
  const year = await setUp(story, told)
  try {
    for (const { begin } of Object.values(SUBJECTS)) await begin?.(year)
    for (const [name, ...numbers] of story.steps) {
      const toldBefore = told.length
      await STEPS[name][1](year, ...numbers)
      if (told.length === toldBefore) continue
      await checkMoney(year)
      for (const { check } of Object.values(SUBJECTS)) await check?.(year)
    }
  } catch (cause) {
    throw new Error(`The story of ${story.members} members, with amounts in cents:\n${told.join('\n')}`, {
      cause,
    })
  } finally {
    await db().group.delete({ where: { id: year.group.id } })
  }
  return told
}

// A year is planned in a rhythm of weeks, and then the next one from what the site proposes.
import { expect } from 'vitest'
import { db } from '@/lib/base/db/client'
import { readNights } from '@/lib/core/records/read-nights'
import { proposedChoices, toPattern } from '@/lib/features/schedule/pattern'
import { createSeasonNights } from '@/lib/features/schedule/plan'
import { lastPattern } from '@/lib/features/schedule/queries'
import { openRota, propose, saveRota } from '@/testing/rota'
import { daysAfter } from './model'

// Years ahead, so that they never meet the story's other nights.
const [FIRST_YEAR, FIRST_MONDAY] = [2029, '2029-01-01']
const RHYTHMS = { fortnightly: 2, 'four-weekly': 4, 'six-weekly': 6 }

const nightsOf = ({ group }) => readNights(db(), group, { dates: { from: FIRST_MONDAY, to: '2030-12-31' } })

/** The other subjects' open nights stay open. */
async function assignHostesses(access) {
  const ids = (await nightsOf(access)).map(({ id }) => id)
  const table = await openRota(access)
  const proposed = Object.entries(await propose(access, table, 'fairly'))
  await saveRota(access, {
    ...table,
    ...Object.fromEntries(proposed.filter(([field]) => ids.includes(field.split('.')[1]))),
  })
}

async function planAYear({ model, group, pick, say }, rhythm, weeksIn) {
  if (model.plan?.year > FIRST_YEAR) return
  const access = await group.manage()
  if (model.plan) {
    model.plan.year += 1
    say('The next year is planned as proposed.')
    const taken = (await nightsOf(access)).map(({ date }) => date)
    await createSeasonNights(
      access,
      toPattern(proposedChoices(await lastPattern(access), model.today, taken)),
    )
  } else {
    const [nth, place] = [pick(Object.keys(RHYTHMS), rhythm), rhythm % 2 ? 'The hall' : '']
    model.plan = { year: FIRST_YEAR, weeks: RHYTHMS[nth], weeksIn: weeksIn % RHYTHMS[nth], place }
    say(`${FIRST_YEAR} is planned ${nth}, ${model.plan.weeksIn} weeks in, at ${place || 'home'}.`)
    const choices = { nth, weeksIn, place, takesTurns: true, weekday: 1, time: '10:00', skipMonths: [] }
    await createSeasonNights(access, toPattern({ ...choices, firstMonth: `${FIRST_YEAR}-01`, lastMonth: 12 }))
  }
  const { year, weeks, place } = model.plan
  // Among so few members, a fortnightly year cannot avoid last year's months.
  if (weeks > 2) await assignHostesses(access)

  const dates = []
  for (
    let date = daysAfter(FIRST_MONDAY, 7 * model.plan.weeksIn);
    date < `${year + 1}`;
    date = daysAfter(date, 7 * weeks)
  )
    dates.push(date)
  const nights = await nightsOf(access)
  expect(
    nights.map((night) => [night.date, night.kind, night.atHome ? '' : night.place]),
    'the planned nights',
  ).toEqual(dates.map((date) => [date, 'game', place]))
  const turnsIn = (which) =>
    nights.flatMap(({ date, hosts: [hostess] }) =>
      hostess && date.startsWith(which) ? `${hostess.name} ${date.slice(5, 7)}` : [],
    )
  expect(turnsIn(year), 'the turns').toHaveLength(
    weeks > 2 ? dates.filter((date) => date.startsWith(year)).length : 0,
  )
  expect(
    turnsIn(year).filter((turn) => turnsIn(year - 1).includes(turn)),
    'who has last year’s month',
  ).toEqual([])
}

export const PLANS = { steps: { planAYear: [3, planAYear] } }

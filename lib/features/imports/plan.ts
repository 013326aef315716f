import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { GROUP_IS_FULL, LIMITS } from '@/lib/base/settings/limits'
import type { Contact } from '@/lib/base/text/contact'
import { formatDate } from '@/lib/base/text/dates'
import { byName, type Person, personKey } from '@/lib/base/text/names'
import { firstFew } from '@/lib/base/text/words'
import { covers, type DateRange } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import type { SeasonLeaders } from '@/lib/core/changes/champions'
import type { GroupRecord } from '@/lib/core/records/group'
import { readNightDates } from '@/lib/core/records/night-summary'
import { readSeasons } from '@/lib/core/records/season'
import { HOLDS_TOTALS } from '@/lib/core/records/season-totals'
import { phoneKey } from '@/lib/core/roster/duplicates'
import { onRoster } from '@/lib/core/roster/queries'
import type { Findings } from './findings'
import { seasonsToOffer } from './found-seasons'
import type { Known } from './names'
import type { PeopleReading, PlacedPerson } from './people'
import { nightsOf, type PastNight, playersAt, proposerFor } from './plan-results'
import type { Reading } from './reading'
import type { ResultsReading } from './results'
import type { ImportOptions } from './schema'
import { chooseNames, type NameChoice } from './who-is-who'

/** What an import would do. She sees exactly this before it is done. */
export type ImportPlan = Omit<ResultsReading, 'cards'> & {
  names: NameChoice[]
  nights: PastNight[]
  /** Seasons that the nights fall into, where those are not calendar years. */
  seasons: DateRange[]
  roster: Person[]
  /** Who would lead each season that it adds to. Empty while anything is unsettled. */
  champions?: SeasonLeaders[]
}

const TOO_MANY = `A group can have at most ${LIMITS.playersInGroup} players and ${LIMITS.nightsInGroup.toLocaleString('en')} nights.`

/** On a list, "Linda" and "Linda K." are as likely two women as one, until their e-mails or phones tell. */
function areOneOnList(one: Contact, other: Contact): boolean | undefined {
  const alike = [
    one.email && other.email ? one.email === other.email : [],
    one.phone && other.phone ? phoneKey(one.phone) === phoneKey(other.phone) : [],
  ].flat()
  return alike.length > 0 ? alike.includes(true) : undefined
}

function planPeople(
  { people, ...reading }: PeopleReading,
  options: ImportOptions,
  roster: Known[],
): Omit<ImportPlan, 'roster'> {
  const distinct = new Map<string, PlacedPerson>()
  for (const person of people) {
    const first = distinct.get(personKey(person.name))
    const problem = `There are two different people called “${person.name}”. Add a last initial to one.`
    if (!first) distinct.set(personKey(person.name), person)
    else if ((person.email ?? person.phone ?? person.address) || person.role !== first.role) {
      if (!(problem in reading.places)) reading.problems.push(problem)
      reading.places[problem] = person.at
    }
  }
  if (people.length + reading.problems.length === 0) reading.problems.push('There is nobody in this file.')
  if (distinct.size > LIMITS.playersInGroup) throw new Refusal('full', GROUP_IS_FULL)

  const names = chooseNames(
    [...distinct.values()].map((person) => ({ ...person, occasions: new Set<string>() })),
    roster,
    options.who,
    { propose: () => 'member', areOne: areOneOnList },
  )
  return { ...reading, names, nights: [], seasons: [] }
}

/** A season's totals hold every night up to their day, whichever of the two came in first. */
async function refuseCountingTwice(
  client: Transaction,
  groupId: string,
  nights: PastNight[],
  { problems }: Findings,
): Promise<void> {
  const where = {
    groupId,
    status: 'closed',
    counts: true,
    ...(!nights[0]?.isTotals && HOLDS_TOTALS),
  } as const
  const seasons = await readSeasons(client, groupId)
  for (const row of await client.night.findMany({
    where,
    select: { date: true },
    orderBy: { date: 'asc' },
  })) {
    const own = fromDateColumn(row.date)
    const season = seasons.find((each) => covers(each, own))
    const twin = nights.find(
      ({ date, isTotals }) => season && covers(season, date) && (isTotals ? own <= date : date <= own),
    )
    if (!twin) continue
    const [night, until] = (twin.isTotals ? [own, twin.date] : [twin.date, own]).map((date) =>
      formatDate(date, 'short'),
    )
    return void problems.push(
      `${night} would count twice, since the totals run up to ${until}. Take one of them out.`,
    )
  }
}

async function planResults(
  client: Transaction,
  { id: groupId, today }: GroupRecord,
  { cards, ...reading }: ResultsReading,
  options: ImportOptions,
  roster: Known[],
): Promise<Omit<ImportPlan, 'roster'>> {
  if (new Set(cards.map(({ date, time }) => `${date} ${time}`)).size > LIMITS.nightsInGroup)
    throw new Refusal('over-limit', TOO_MANY)
  const ownDates = await readNightDates(client, groupId)
  const nights = nightsOf(
    cards,
    { taken: new Set(ownDates), today, totalsUntil: options.totalsUntil },
    reading,
  )
  await refuseCountingTwice(client, groupId, nights, reading)
  const players = playersAt(nights)
  if (players.length > LIMITS.playersInGroup) throw new Refusal('over-limit', TOO_MANY)
  const propose = proposerFor(nights, ownDates, today)
  // Sheets that are titled 2024 and 2025 say that the seasons are those years.
  const areCalendarYears = cards.every(
    ({ title, date }) => title && !title.spansTwo && date?.startsWith(`${title.year}`),
  )
  const dates = areCalendarYears ? [] : nights.map(({ date }) => date)
  const spansTwoYears = cards.some(({ title }) => title?.spansTwo)
  const names = chooseNames(players, roster, options.who, { propose, areOne: () => true })
  return { ...reading, nights, names, seasons: await seasonsToOffer(client, groupId, dates, spansTwoYears) }
}

export async function planImport(
  client: Transaction,
  { group }: Access<'manage-group'>,
  reading: Reading,
  options: ImportOptions,
): Promise<ImportPlan> {
  const roster = await client.player.findMany({
    where: onRoster(group.id),
    select: { id: true, name: true, email: true, phone: true },
  })
  const plan =
    'people' in reading
      ? planPeople(reading, options, roster)
      : await planResults(client, group, reading, options, roster)
  const problems = firstFew(plan.problems)
  const questions = plan.questions.filter((question) => !options.settled?.includes(question)).slice(0, 20)
  const notes = firstFew(plan.notes)
  const said = new Set([...problems, ...questions, ...notes])
  return {
    ...plan,
    problems,
    questions,
    notes,
    places: Object.fromEntries(Object.entries(plan.places).filter(([words]) => said.has(words))),
    roster: roster.sort(byName).map(({ id, name }) => ({ id, name })),
  }
}

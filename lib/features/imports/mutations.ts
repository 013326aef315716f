import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { runtime } from '@/lib/base/runtime/runtime'
import { endTurn } from '@/lib/base/runtime/turns'
import type { Access } from '@/lib/core/access/access'
import { refuseTooManyNights } from '@/lib/core/changes/add-nights'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { recordHistory } from '@/lib/core/history/record-history'
import type { GroupRecord } from '@/lib/core/records/group'
import { readSeasons } from '@/lib/core/records/season'
import { addSeasons } from './found-seasons'
import { batchesOfNights, CARDS_AT_ONCE, insertPastNights } from './past-night'
import { type ImportPlan, planImport } from './plan'
import type { Reading } from './reading'
import type { ImportOptions } from './schema'
import { enrolNewcomers, fillBlanks } from './store-people'
import { takeOutUnfinishedImports, UNFINISHED } from './unfinished'
import { describeRows } from './words'

type Organizer = Access<'manage-group'>

/** Does some work under the group's lock. */
type Step = <T>(work: (tx: Transaction) => Promise<T>) => Promise<T>

/** The first thing that she has still to settle. */
export function whatStops({ problems, questions, ambiguous, names }: ImportPlan): string | undefined {
  const unanswered = names.find(({ is }) => is === '')
  return (
    problems[0] ??
    questions[0] ??
    (ambiguous && 'Say whether the day or the month comes first.') ??
    (unanswered && `Say who “${unanswered.person.name}” is.`)
  )
}

/** Answers with the ids of the new ones. The caller holds the group's lock. */
export async function addSeasonsFor(
  tx: Transaction,
  { id: groupId, today }: GroupRecord,
  plan: ImportPlan,
  options: ImportOptions,
  importedIds: string[] = [],
): Promise<string[]> {
  const before = (await readSeasons(tx, groupId)).map(({ id }) => id)
  if (plan.seasons.length > 0 && !options.calendarYears) {
    await addSeasons(tx, groupId, plan.seasons, importedIds)
    await ensureSeasons(tx, groupId, [today])
  }
  const dates = plan.nights.map(({ date }) => date)
  await ensureSeasons(tx, groupId, dates, { evenInBreaks: true })
  return (await readSeasons(tx, groupId)).flatMap(({ id }) => (before.includes(id) ? [] : id))
}

/** Whatever can be refused is refused in the first step, and whatever could not be taken out again waits for the last. */
async function store(
  step: Step,
  access: Organizer,
  reading: Reading,
  options: ImportOptions,
): Promise<string> {
  const { group, groupId } = access
  const { plan, finders, batches, record } = await step(async (tx) => {
    const plan = await planImport(tx, access, reading, options)
    const problem = whatStops(plan)
    if (problem) throw new Refusal('needs-answer', problem)
    await refuseTooManyNights(tx, groupId, plan.nights.length)
    const { addedIds: playerIds, ...finders } = await enrolNewcomers(tx, access, plan)
    const batches = await batchesOfNights(plan.nights, finders)
    const nightIds = batches.flat().map(({ nightId }) => nightId)
    const data = { groupId, ...UNFINISHED, at: now(), nightIds, playerIds }
    return { plan, finders, batches, record: await tx.import.create({ data }) }
  })
  for (const batch of batches) await step((tx) => insertPastNights(tx, group, batch, finders))
  return step(async (tx) => {
    const [{ id, nightIds, playerIds }, filled] = [record, await fillBlanks(tx, access, plan)]
    const summary = describeRows(nightIds.length, playerIds.length, filled.length, plan.nights[0]?.isTotals)
    if (!summary) {
      await tx.import.delete({ where: { id } })
      return 'Everything in it is here already, so nothing was added.'
    }
    const seasonIds = await addSeasonsFor(tx, group, plan, options, nightIds)
    await tx.import.update({ where: { id }, data: { summary, seasonIds, filled } })
    await recordHistory(tx, access, { subject: 'Imported', after: summary })
    return `Imported ${summary}.`
  })
}

/** All or nothing. The file is planned again under the group's lock, so that doing it twice adds nothing. */
export async function runImport(
  access: Organizer,
  reading: Reading,
  options: ImportOptions,
): Promise<string> {
  const isLong = 'cards' in reading && reading.cards.length > CARDS_AT_ONCE
  if (!isLong || !runtime().connection.isTheOnlyOne)
    return changeGroup(access, (tx) => store((work) => work(tx), access, reading, options))
  // With a submission, each later step would be taken for a repeat of the first.
  const step: Step = (work) => endTurn().then(() => changeGroup({ ...access, submission: null }, work))
  try {
    return await store(step, access, reading, options)
  } catch (error) {
    await takeOutUnfinishedImports()
    throw error
  }
}

import type { z } from 'zod'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { personKey, whoIsCalled } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { refuseTooManyNights } from '@/lib/core/changes/add-nights'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { writeAddress } from '@/lib/core/changes/move-house'
import { recordHistory } from '@/lib/core/history/record-history'
import { readSeasons } from '@/lib/core/records/season'
import type { storedFilled } from '@/lib/core/records/stored-json'
import { enrol, ROSTER_ROLES } from '@/lib/core/roster/enrol'
import { onRoster } from '@/lib/core/roster/queries'
import { addSeasons } from './found-seasons'
import { DETAILS } from './listed-person'
import { roleIn } from './names'
import { addPastNights } from './past-night'
import { type ImportPlan, planImport } from './plan'
import type { Reading } from './reading'
import type { ImportOptions } from './schema'
import { fullestOf, type NameChoice } from './who-is-who'
import { describeRows } from './words'

/** A woman listed under two names has the details of both. */
function withDetailsPooled(names: NameChoice[]): NameChoice[] {
  const pooled = names.map((choice) => ({ ...choice, person: { ...choice.person } }))
  for (const choice of pooled) {
    const { person } = fullestOf(choice, pooled)
    for (const field of DETAILS) if (!person[field]) Object.assign(person, { [field]: choice.person[field] })
  }
  return pooled
}

async function addNewcomers(
  tx: Transaction,
  access: Access,
  names: NameChoice[],
): Promise<Map<NameChoice, Player>> {
  const added = new Map<NameChoice, Player>()
  for (const role of ROSTER_ROLES) {
    const choices = names.filter(
      ({ is, person }) =>
        (is === 'retired' ? (roleIn(person.role).role === 'sub' ? 'sub' : 'member') : is) === role,
    )
    const people = choices.map(({ is, person: { name, email, phone, address, birthday, byPhone } }) => ({
      name,
      email,
      phone,
      address,
      birthday,
      byPhone,
      retiredAt: is === 'retired' ? now() : null,
    }))
    const players = await enrol(tx, access, people, role, 'keep')
    choices.forEach((choice, index) => players[index] && added.set(choice, players[index]))
  }
  return added
}

type Filled = z.infer<typeof storedFilled>[number]

/** What is on the list already is never overwritten. */
async function fillBlanks(
  tx: Transaction,
  access: Access<'manage-group'>,
  names: NameChoice[],
  roster: Player[],
): Promise<Filled[]> {
  const filled: Filled[] = []
  for (const { person, is } of names) {
    const player = roster.find(({ id }) => id === is)
    for (const field of DETAILS) {
      const value = person[field]
      if (!player || !value || player[field]) continue
      if (field === 'address') await writeAddress(tx, access, player, value)
      else {
        await tx.player.update({ where: { id: player.id }, data: { [field]: value } })
        await recordHistory(tx, access, {
          subject: `${player.name}’s ${field.replace('email', 'e-mail')}`,
          // History never holds a birthday, so erasing her details need not look for one.
          after: field === 'birthday' ? 'added' : value,
        })
      }
      player[field] = value
      filled.push({ playerId: player.id, field, value })
    }
  }
  return filled
}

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

/** All or nothing. The file is planned again under the group's lock, so that doing it twice adds nothing. */
export function runImport(
  access: Access<'manage-group'>,
  reading: Reading,
  options: ImportOptions,
): Promise<string> {
  return changeGroup(access, async (tx) => {
    const plan = await planImport(tx, access, reading, options)
    const problem = whatStops(plan)
    if (problem) throw new Refusal('needs-answer', problem)
    return storeImport(tx, access, plan, options)
  })
}

/** The caller holds the group's lock. */
export async function storeImport(
  tx: Transaction,
  access: Access<'manage-group'>,
  plan: ImportPlan,
  options: ImportOptions,
): Promise<string> {
  const { groupId } = access
  const roster = await tx.player.findMany({ where: onRoster(groupId) })
  const names = withDetailsPooled(plan.names)
  const added = await addNewcomers(tx, access, names)
  const players = new Map<string, Player | undefined>(
    roster.map((player) => [personKey(player.name), player]),
  )
  for (const choice of names) {
    const woman = fullestOf(choice, names)
    players.set(personKey(choice.person.name), added.get(woman) ?? roster.find(({ id }) => id === woman.is))
  }
  await refuseTooManyNights(tx, groupId, plan.nights.length)
  const playerFor = (name: string): Player | undefined => players.get(personKey(name))
  const playerCalled = (name: string): Player | undefined =>
    playerFor(name) ?? whoIsCalled(name, [...roster, ...added.values()])
  const nightIds = await addPastNights(tx, access.group, plan.nights, { playerFor, playerCalled })
  const filled = await fillBlanks(tx, access, names, roster)
  if (nightIds.length + added.size + filled.length === 0)
    return 'Everything in it is here already, so nothing was added.'

  const seasonsBefore = (await readSeasons(tx, groupId)).map(({ id }) => id)
  if (plan.seasons.length > 0 && !options.calendarYears) {
    await addSeasons(tx, groupId, plan.seasons)
    await ensureSeasons(tx, groupId, [access.group.today])
  }
  const dates = plan.nights.map(({ date }) => date)
  await ensureSeasons(tx, groupId, dates, { evenInBreaks: true })
  const seasonIds = (await readSeasons(tx, groupId)).flatMap(({ id }) =>
    seasonsBefore.includes(id) ? [] : id,
  )
  const summary = describeRows(nightIds.length, added.size, filled.length, plan.nights[0]?.isTotals)
  const playerIds = [...added.values()].map(({ id }) => id)
  await tx.import.create({ data: { groupId, summary, at: now(), nightIds, seasonIds, filled, playerIds } })
  await recordHistory(tx, access, { subject: 'Imported', after: summary })
  return `Imported ${summary}.`
}

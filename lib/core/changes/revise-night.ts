import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { NightKind, Player, Prisma } from '@/lib/base/generated/client'
import { formatDate, formatTime } from '@/lib/base/text/dates'
import type { Person } from '@/lib/base/text/names'
import { addDays } from '@/lib/bunco/dates'
import type { NightProof } from '@/lib/core/access/access'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import { changedFrom, noteWrite } from '@/lib/core/links/link-writes'
import { isStillToPlay, type NightRecord, type Venue } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import type { NightSummary } from '@/lib/core/records/night-summary'
import { NIGHT_TEXTS, type NightText, TEXT_FIELDS, textsOf } from '@/lib/core/records/night-texts'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { answerForAbsences, releaseUsualSubs } from './absences'
import { clearAnswer, moveAnswers, readAnswer } from './answers'
import { ensureSeasons } from './ensure-seasons'

export type NightChanges = Partial<
  Pick<
    NightRecord,
    | 'date'
    | 'time'
    | keyof Venue
    | NightText
    | 'notesAreShared'
    | 'givenUpById'
    | 'counts'
    | 'kind'
    | 'isTurn'
  >
> & {
  /** The hostess first. */
  hostIds?: string[]
}

type Planned = Omit<NightRecord, 'hosts'> & { hosts: Person[] }

function describeNight(night: Planned): Record<string, string> {
  const { date, time, atHome, place, directions, counts, kind, isTurn, hosts } = night
  const [hostess = '', ...others] = hosts.map(({ name }) => name)
  return {
    When: `${formatDate(date, 'full')}, ${formatTime(time)}`,
    Hostess: hostess,
    'Co-hostess': others.sort().join(', '),
    Where: atHome ? '' : 'somewhere else',
    Place: place,
    Directions: directions,
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [NIGHT_TEXTS[field], night[field]])),
    Standings: counts ? '' : 'not counted',
    'Kind of night': kind === 'game' ? '' : kind,
    'A turn at hosting': isTurn ? '' : 'no',
  }
}

function homeOwnerOf({ atHome, hosts }: Venue & { hosts: Person[] }): string | undefined {
  return atHome ? hosts[0]?.id : undefined
}

/** What can be put back as it was. */
function plansOf(night: Planned): NightChanges {
  const { date, time, atHome, place, directions, notesAreShared, givenUpById, hosts } = night
  const hostIds = hosts.map(({ id }) => id)
  return { date, time, atHome, place, directions, ...textsOf(night), notesAreShared, givenUpById, hostIds }
}

/** Raises the SEQUENCE of these nights, so that calendars take up their new details. */
export async function reviseCalendars(
  tx: Transaction,
  where: Prisma.NightWhereInput & { groupId: string },
): Promise<void> {
  await tx.night.updateMany({ where, data: { revision: { increment: 1 } } })
}

/** The first is the hostess. */
async function writeHosts(
  tx: Transaction,
  night: { groupId: string; id: string },
  playerIds: string[],
): Promise<Player[]> {
  const { groupId, id: nightId } = night
  const hosts: Player[] = []
  for (const playerId of new Set(playerIds))
    hosts.push(await playerOnRoster(tx, groupId, playerId, 'hostessId'))
  await tx.host.deleteMany({ where: { groupId, nightId } })
  await tx.host.createMany({
    data: hosts.map(({ id }, index) => ({ groupId, nightId, playerId: id, lead: index === 0 })),
  })
  return hosts
}

/** A night at home moves with its hostess, and one somewhere else stays. Directions never outlive their place. */
function venueAfter(night: NightRecord, changes: NightChanges, hostess: Player | undefined): Venue {
  const { atHome = night.atHome } = changes
  const staysPut = atHome === night.atHome && (!atHome || hostess?.id === night.hosts[0]?.id)
  const usual = staysPut ? night : { place: atHome ? (hostess?.address ?? '') : '', directions: '' }
  const { place = usual.place, directions = usual.directions } = changes
  return { atHome, place, directions }
}

/** Someone's word that she has paid counts too. */
export async function hasTakenMoney(
  tx: Transaction,
  { groupId, id: nightId }: NightRecord,
): Promise<boolean> {
  const where = { groupId, nightId }
  return (await tx.payment.count({ where })) + (await tx.paymentClaim.count({ where })) > 0
}

/** The night then follows the group's rules and prizes. */
export async function dropOwnRules(tx: Transaction, nightId: string): Promise<void> {
  await tx.$executeRaw`UPDATE "Night" SET rules = NULL, "prizePlan" = NULL WHERE id = ${nightId}`
}

/** A party and a fundraiser have no subs, and none of the usual money. */
async function makeWayFor(tx: Transaction, night: NightRecord, kind: NightKind): Promise<void> {
  const where = { groupId: night.groupId, nightId: night.id }
  if (await tx.collection.count({ where }))
    throw new Refusal('wrong-kind', 'Its sign-up has been set up, so it stays a fundraiser.', 'kind')
  if (!traitsOf({ kind }).isSpecial) return
  if (night.scoringStarted || (await hasTakenMoney(tx, night)))
    throw new Refusal('has-record', 'This night has cards or money on it. Add a new night for that.', 'kind')
  await releaseUsualSubs(tx, night)
  const seatedSubs = await tx.attendee.count({ where: { ...where, forPlayerId: { not: null } } })
  if (night.requests.length + seatedSubs > 0)
    throw new Refusal(
      'has-record',
      'Subs have been asked for this night. Cancel it, and add a new night for that.',
      'kind',
    )
  const status = night.status === 'cancelled' ? undefined : 'planned'
  await tx.night.update({ where: { id: night.id }, data: { status } })
  await dropOwnRules(tx, night.id)
}

/** A new hostess comes to her own night, whatever she had said. */
async function bringHostessBack(
  tx: Transaction,
  night: Omit<NightSummary, 'hosts'>,
  playerId: string,
): Promise<void> {
  if ((await readAnswer(tx, night, playerId))?.coming !== false) return
  const hers = { groupId: night.groupId, nightId: night.id, forPlayerId: playerId }
  for (const sub of await tx.attendee.findMany({ where: hers })) await clearAnswer(tx, night, sub.playerId)
  await tx.subRequest.deleteMany({ where: hers })
  await clearAnswer(tx, night, playerId)
}

/**
 * The one way that a night's details or hosts change, with the history, calendars, answers and swaps that follow.
 * The caller holds the group's lock and the night's.
 */
export async function reviseNight(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  { hostIds, ...changes }: NightChanges,
): Promise<void> {
  const { groupId, id } = night
  const hosts = await writeHosts(tx, night, hostIds ?? night.hosts.map((host) => host.id))
  const venue = venueAfter(night, changes, hosts[0])
  const after = { ...night, ...changes, ...venue, hosts, ...(hosts.length > 0 && { givenUpById: null }) }
  if (after.notes !== night.notes) after.notesAreShared = changes.notesAreShared ?? true
  const { date, time, notesAreShared, givenUpById, counts, kind, isTurn } = after
  const history = changesBetween(describeNight(night), describeNight(after)).filter(
    (change) => change.before !== change.after,
  )
  if (history.length === 0) return
  const { today } = access.group
  const hasNewDate = date !== night.date
  const hasNewHostess = hosts[0]?.id !== night.hosts[0]?.id
  // Setting a new night up, or giving it its first address, is no change of plan.
  const isElsewhere = (night.place !== '' && venue.place !== night.place) || hasNewHostess
  const isChangeOfPlan = hasNewDate || time !== night.time || (night.revision > 0 && isElsewhere)
  if (kind !== night.kind) await makeWayFor(tx, night, kind)

  await tx.night.update({
    where: { id },
    data: {
      ...venue,
      date: toDateColumn(date),
      time,
      ...textsOf(after),
      notesAreShared,
      givenUpById,
      counts,
      kind,
      isTurn,
      revision: { increment: 1 },
      ...(isChangeOfPlan && { changedAt: now() }),
      // Put off to a day that is still to come, it follows the roster again.
      ...(date > today && { memberIds: [] }),
    },
  })
  const owners = { beforeOf: homeOwnerOf(night), afterOf: homeOwnerOf(after) }
  // A gate code, like the directions, does not outlive its house.
  if (owners.beforeOf && owners.beforeOf !== owners.afterOf && !night.scoringStarted)
    await tx.announcement.deleteMany({ where: { groupId, nightId: id, isForAll: false } })
  await recordHistory(
    tx,
    { ...access, nightId: id },
    ...history.map((change) =>
      ['Place', 'Directions'].includes(change.subject) ? { ...change, ...owners } : change,
    ),
  )
  await noteWrite(tx, access, 'night', id, changedFrom(plansOf(night), plansOf(after)))
  if (hasNewDate && !night.scoringStarted) {
    await moveAnswers(tx, night, after, today)
    if (date >= today) await answerForAbsences(tx, after)
  }
  if (hosts[0] && hasNewHostess && isStillToPlay({ ...night, date }, today))
    await bringHostessBack(tx, after, hosts[0].id)
  if (hasNewDate) {
    // News of the move does for an invitation, unless the night is now weeks away.
    const about = {
      in: date > addDays(night.date, 7) ? ['invitation', 'nudge', 'maybes'] : ['nudge', 'maybes'],
    }
    await tx.sentByHand.deleteMany({ where: { groupId, nightId: id, about } })
    await ensureSeasons(tx, groupId, [date])
    await tx.collection.updateMany({ where: { groupId, nightId: id }, data: { date: toDateColumn(date) } })
  }
  if (hasNewDate || hasNewHostess) await dropSwaps(tx, night)
}

export async function dropSwaps(tx: Transaction, { groupId, id }: NightSummary): Promise<void> {
  await tx.swap.deleteMany({ where: { groupId, OR: [{ offeredNightId: id }, { askedNightId: id }] } })
}

import { drawLot } from '@/lib/base/chance'
import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import { Refusal } from '@/lib/base/errors/refusal'
import type { NightStatus } from '@/lib/base/generated/client'
import { LIMITS, NIGHT_IS_FULL } from '@/lib/base/settings/limits'
import { type NightAccess, type NightProof, noAccess, ownPlayerId } from '@/lib/core/access/access'
import { type Attendee, attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { ANY_STATUS, isForCorrection } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { keepOwnChanges, watchOwnChange } from '@/lib/core/told/own-changes'
import { keepKnowledge } from '@/lib/core/told/told'
import { changeGroup } from './change-group'
import { announce } from './night-news'

const WRONG_STATUS: Record<NightStatus, string> = {
  planned: 'This night hasn’t started yet.',
  open: 'This night is already open.',
  closed: 'This night is closed. Its hostess or an organizer can reopen it to make a correction.',
  cancelled: 'This night was cancelled.',
}

/**
 * Writes to one night take turns at its row, so a save lands wholly before the closing or is refused after it.
 * The screens that are watching hear of it when it commits, and the chasing looks at the night again. What people know
 * is written down first, so that any change can become news.
 */
export async function lockNight(
  tx: Transaction,
  access: NightProof,
  { news = 'changed', withPlay = true }: { news?: 'changed' | 'marks' | null; withPlay?: boolean } = {},
): Promise<NightRecord> {
  const { group, nightId } = access
  await tx.$executeRaw`SELECT FROM "Night" WHERE id = ${nightId} AND "groupId" = ${group.id} FOR NO KEY UPDATE`
  const [night] = await readNights(tx, group, { ids: [nightId] }, { withPlay })
  if (!night) throw noAccess()
  if (news) await announce(tx, nightId, { type: news })
  if (news !== 'changed') return night
  await tx.chase.deleteMany({ where: { nightId } })
  if (!night.scoringStarted) await keepKnowledge(tx, group, night)
  watchOwnChange(tx, access, night)
  return night
}

/** For a change that may reach any of them. No tap or save then arrives halfway, or takes the same rows in another order. */
export async function lockEveryNight(tx: Transaction, groupId: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Night" WHERE "groupId" = ${groupId} ORDER BY id FOR NO KEY UPDATE`
}

function requireStatus(night: Pick<NightRecord, 'status'>, statuses: NightStatus[]): void {
  if (!statuses.includes(night.status)) throw new Refusal('wrong-status', WRONG_STATUS[night.status])
}

export const ONLY_THE_HOSTESS_CORRECTS =
  'This night is open only for a correction, which is the hostess’s to make.'

/** A night that was closed too soon can be played on. Once the night itself is over, the others' phones stay out of it. */
export function requireMayScore(
  { group, runsNight }: NightAccess,
  night: Pick<NightRecord, 'status' | 'reopened' | 'date'>,
): void {
  requireStatus(night, ['open'])
  if (isForCorrection(night, group) && !runsNight) throw new Refusal('not-hers', ONLY_THE_HOSTESS_CORRECTS)
}

export function changeNight<T>(
  access: NightProof,
  statuses: NightStatus[],
  work: (tx: Transaction, night: NightRecord) => Promise<T>,
): Promise<T> {
  return oncePerSubmission(access.submission, async (tx) => {
    const night = await lockNight(tx, access)
    requireStatus(night, statuses)
    const result = await work(tx, night)
    await keepOwnChanges(tx)
    return result
  })
}

/** For a change that may also add to the roster or touch other nights. */
export function changeNightAndGroup<T>(
  access: NightProof,
  statuses: NightStatus[],
  work: (tx: Transaction, night: NightRecord) => Promise<T>,
): Promise<T> {
  return changeGroup(access, async (tx) => {
    const night = await lockNight(tx, access)
    requireStatus(night, statuses)
    return work(tx, night)
  })
}

export function attendeeKey(
  night: NightRecord,
  playerId: string,
): { groupId: string; nightId: string; playerId: string } {
  return { groupId: night.groupId, nightId: night.id, playerId }
}

export function requireAttendee(night: NightRecord, playerId: string, field?: string): Attendee {
  const attendee = attendeeOf(night, playerId)
  if (!attendee) throw new Refusal('not-playing', 'She isn’t on the list of who is playing.', field)
  return attendee
}

export function requireGame({ kind }: NightRecord): void {
  if (!traitsOf({ kind }).hasGame) throw new Refusal('wrong-kind', 'This is a party, with no game.')
}

/** For recording a night's money. With the first of it, the night takes its own copy of the price and the rules. */
export function changeNightMoney(
  access: NightProof,
  work: (tx: Transaction, night: NightRecord) => Promise<void>,
): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) => {
    const { id, hasOwnRules, rules, prizePlan } = night
    if (!hasOwnRules && traitsOf(night).hasGame)
      await tx.night.update({ where: { id }, data: { rules, prizePlan } })
    await work(tx, night)
  })
}

/** Members are down to play until they say no, and a group can have more of them than a night has room for. */
export function requireRoomFor(players: number): void {
  const extra = players - LIMITS.playersAtNight
  if (extra > 0)
    throw new Refusal(
      'full',
      `${NIGHT_IS_FULL} ${players} are down to play, so take off ${extra} under Who’s playing.`,
    )
}

/** With its first score a night takes its own copy of the rules, the prizes and the list of who is playing. */
export async function startScoring(tx: Transaction, night: NightRecord): Promise<void> {
  if (night.scoringStarted) return
  requireGame(night)
  requireRoomFor(night.attendees.length)
  await tx.night.update({
    where: { id: night.id },
    data: { scoringStartedAt: now(), status: 'open', rules: night.rules, prizePlan: night.prizePlan },
  })
  await tx.attendee.createMany({
    data: night.attendees.map(({ player, role }) => ({
      ...attendeeKey(night, player.id),
      role,
      playing: true,
      lot: drawLot(),
    })),
    skipDuplicates: true,
  })
}

/** From the first score on, who is playing is the hostess's to say: a change would take a card out of the prizes. */
export function requireNotStarted({ scoringStarted }: NightRecord): void {
  if (scoringStarted)
    throw new Refusal('game-begun', 'The game has begun. Ask the hostess to change who is playing.')
}

/** Nobody but the hostess writes another's card. */
export function requireOwnCard(access: NightAccess, night: NightRecord, cardOwners: string[]): Attendee {
  const playerId = ownPlayerId(access)
  if (cardOwners.some((owner) => owner !== playerId)) throw noAccess()
  const attendee = attendeeOf(night, playerId)
  if (!attendee) throw new Refusal('not-hers', 'You aren’t on the list of who is playing.')
  return attendee
}

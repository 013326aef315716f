import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { formatDate } from '@/lib/base/text/dates'
import {
  type Access,
  type NightAccess,
  type NightProof,
  ownPlayerId,
  reachingNight,
} from '@/lib/core/access/access'
import { answerAtNewNights } from '@/lib/core/changes/absences'
import { insertNights } from '@/lib/core/changes/add-nights'
import { finishedSeasonsOn, notingChampions } from '@/lib/core/changes/champions'
import { changeGroup } from '@/lib/core/changes/change-group'
import {
  changeNight,
  changeNightAndGroup,
  lockNight,
  ONLY_THE_HOSTESS_CORRECTS,
  requireGame,
} from '@/lib/core/changes/change-night'
import { deleteIfUnused } from '@/lib/core/changes/delete-nights'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { writeAddress } from '@/lib/core/changes/move-house'
import { type NightChanges, reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import type { NightRecord } from '@/lib/core/records/night'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { describingDebts } from '@/lib/features/kitty/consequences'
import { KIND_CHOICES, nightFormValues, VENUE_DEPENDS_ON } from './form-values'
import type { NightDetails } from './schema'

export const REOPENING = { subject: 'The night', before: 'closed', after: 'reopened' }

/** A place that was left as the form showed it is no change, so that it can follow a new hostess. */
function toChanges(
  night: NightRecord,
  { hostessId, coHostessIds, kind, place, directions, ...details }: NightDetails,
): NightChanges {
  const { label, ...sort } = KIND_CHOICES[kind]
  const namesPlace =
    (details.atHome !== night.atHome || place !== night.place) && (place !== '' || !details.atHome)
  return {
    ...details,

    ...(namesPlace && { place }),
    ...((namesPlace || directions !== night.directions) && { directions }),
    ...sort,
    hostIds: [...(hostessId ? [hostessId] : []), ...coHostessIds],
  }
}

/** An address typed for a night at home is the hostess's from then on, unless the night is past and she has one. */
async function applyChanges(
  tx: Transaction,
  access: NightProof & Access<'manage-group' | 'run-night'>,
  night: NightRecord,
  changes: NightChanges,
): Promise<void> {
  await reviseNight(tx, access, night, changes)
  if (!changes.atHome || !changes.place) return
  const hostessId = changes.hostIds ? changes.hostIds[0] : night.hosts[0]?.id
  if (!hostessId)
    throw new Refusal('needs-hostess', 'Choose the hostess first, or choose “Somewhere else”.', 'address')
  const hostess = await playerOnRoster(tx, night.groupId, hostessId)
  if (hostess.address === '' || (changes.date ?? night.date) >= access.group.today)
    await writeAddress(tx, access, hostess, changes.place)
}

export async function refuseClash(
  tx: Transaction,
  groupId: string,
  { date, time }: Pick<NightDetails, 'date' | 'time'>,
): Promise<void> {
  const where = { groupId, date: toDateColumn(date), time, status: { not: 'cancelled' } } as const
  if ((await tx.night.count({ where })) > 0)
    throw new Refusal('dates-clash', 'There is already a night on that day at that time.', 'date')
}

/** Answers with the new night's id. */
export function createNight(access: Access<'manage-group'>, details: NightDetails): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    await refuseClash(tx, groupId, details)
    const [nightId = ''] = await insertNights(tx, access, [{ date: details.date, time: details.time }])
    await ensureSeasons(tx, groupId, [details.date])
    const atNight = reachingNight(access, nightId)
    const night = await lockNight(tx, atNight)
    await applyChanges(tx, atNight, night, toChanges(night, details))
    await answerAtNewNights(tx, access, [nightId])
    return nightId
  })
}

/** A night that was played has paid its hostess, and counts towards the prizes of the season that has its date. */
function mayMoveMoney(night: NightRecord, { date, kind, counts, hostIds }: NightChanges): boolean {
  const hasNewHostess = hostIds !== undefined && hostIds[0] !== night.hosts[0]?.id
  return (
    night.scoringStarted &&
    (hasNewHostess || date !== night.date || kind !== night.kind || counts !== night.counts)
  )
}

/** Only an organizer chooses who hosts. */
export function updateNight(
  access: NightAccess<'run-night'>,
  details: NightDetails,
  organizer: Access<'manage-group'> | null,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const night = await lockNight(tx, access)
    mergeWithStored(nightFormValues(night), VENUE_DEPENDS_ON)
    if (details.date !== night.date || details.time !== night.time)
      await refuseClash(tx, night.groupId, details)
    const changes = { ...toChanges(night, details), ...(!organizer && { hostIds: undefined }) }
    const question = {
      title:
        details.date === night.date ? 'Save this change?' : `Move it to ${formatDate(details.date, 'day')}?`,
      yes: 'Yes, save it',
      nightIds: [night.id],
      watch: mayMoveMoney(night, changes) ? describingDebts : undefined,
    }
    return withConsequences(tx, access, question, () =>
      notingChampions(tx, access, night.status === 'closed' ? [night.date, details.date] : [], () =>
        applyChanges(tx, access, night, changes),
      ),
    )
  })
}

export async function writeScorekeeper(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  scorekeeperId: string | null,
): Promise<void> {
  const { scorekeeper } = await tx.night.update({
    where: { id: night.id },
    data: { scorekeeperId },
    select: { scorekeeper: { select: { name: true } } },
  })
  await noteWrite(tx, access, 'scorekeeper', night.id, { scorekeeperId: night.scorekeeper?.id ?? null })
  await recordHistory(tx, access, {
    subject: 'Keeping score',
    before: night.scorekeeper?.name,
    after: scorekeeper?.name,
  })
}

/** "I'm keeping score tonight", or no longer. A second member may take over from the first. */
export function setScorekeeper(access: NightAccess<'keep-score'>, keeping: boolean): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const playerId = ownPlayerId(access)
    if (keeping && night.reopened) throw new Refusal('not-hers', ONLY_THE_HOSTESS_CORRECTS)
    if (!keeping && night.scorekeeper?.id !== playerId) return
    await writeScorekeeper(tx, access, night, keeping ? playerId : null)
  })
}

export function reopenNight(access: NightAccess<'run-night'>): Promise<void> {
  return changeNightAndGroup(access, ['closed'], async (tx, night) => {
    requireGame(night)
    const [season] = night.counts ? await finishedSeasonsOn(tx, access.group, [night.date]) : []
    if (season?.champions)
      access.ask?.({
        title: 'Reopen this night?',
        consequences: [
          `${season.name} is finished, with ${season.champions} as its champion. A correction could change that, and history will say so.`,
        ],
        yes: 'Yes, reopen it',
      })
    await recordHistory(tx, access, REOPENING)
    await tx.night.update({
      where: { id: night.id },
      data: { status: 'open', reopened: true, championsWere: season?.champions },
    })
  })
}

export function deleteNight(access: Access<'manage-group'>, nightId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const night = await lockNight(tx, reachingNight(access, nightId))
    if (!(await deleteIfUnused(tx, access, night)))
      throw new Refusal(
        'has-record',
        'This night has invitations, answers, cards or money on it, so it can only be cancelled.',
      )
    access.ask?.({
      title: `Delete ${formatDate(night.date, 'day')}?`,
      consequences: ['The night is gone for good, and nobody is told.'],
      yes: 'Yes, delete it',
    })
  })
}

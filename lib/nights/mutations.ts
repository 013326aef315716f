import { ownPlayerId, type Access, type NightAccess } from '@/lib/auth/access'
import type { Transaction } from '@/lib/db/client'
import { toDateColumn } from '@/lib/db/dates'
import type { Night, NightStatus } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { changeGroup } from '@/lib/groups/change'
import { changesBetween, recordHistory } from '@/lib/history/mutations'
import { playerOnRoster } from '@/lib/roster/queries'
import { coverWithSeasons } from '@/lib/seasons/cover'
import { LIMITS } from '@/lib/site/limits'
import { formatDate, formatTime } from '@/lib/text/dates'
import { changeNight, lockNight } from './change'
import { UNFINISHED, type NightRecord } from './record'
import type { NightDetails } from './schema'
import type { Host } from './summary'

type Described = Pick<NightRecord, 'date' | 'time' | 'place' | 'theme' | 'notes' | 'counts' | 'hosts'>

function described({ date, time, place, theme, notes, counts, hosts }: Described): Record<string, string> {
  const names = (lead: boolean): string =>
    hosts.flatMap((host) => (host.lead === lead ? host.name : [])).join(', ')
  return {
    When: `${formatDate(date, 'full')}, ${formatTime(time)}`,
    Hostess: names(true),
    'Co-hostess': names(false),
    Place: place,
    Theme: theme,
    Notes: notes,
    Standings: counts ? '' : 'not counted',
  }
}

function toColumns({
  date,
  time,
  place,
  theme,
  notes,
  uncounted,
}: NightDetails): Pick<Night, 'date' | 'time' | 'place' | 'theme' | 'notes' | 'counts'> {
  return { date: toDateColumn(date), time, place, theme, notes, counts: !uncounted }
}

async function writeHosts(
  tx: Transaction,
  groupId: string,
  nightId: string,
  details: NightDetails,
): Promise<Host[]> {
  if (details.coHostessId !== null && details.coHostessId === details.hostessId) {
    throw new Refusal('She is already the hostess.', 'coHostessId')
  }
  const hosts: Host[] = []
  for (const field of ['hostessId', 'coHostessId'] as const) {
    const playerId = details[field]
    if (playerId)
      hosts.push({ ...(await playerOnRoster(tx, groupId, playerId, field)), lead: hosts.length === 0 })
  }
  await tx.host.deleteMany({ where: { groupId, nightId } })
  await tx.host.createMany({ data: hosts.map(({ id, lead }) => ({ groupId, nightId, playerId: id, lead })) })
  return hosts
}

/** Answers with the new night's id. */
export function createNight(access: Access<'manage-group'>, details: NightDetails): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    if ((await tx.night.count({ where: { groupId } })) >= LIMITS.nightsInGroup) {
      throw new Refusal(`A group can have at most ${LIMITS.nightsInGroup.toLocaleString('en')} nights.`)
    }
    const columns = toColumns(details)
    if (
      await tx.night.count({
        where: { groupId, date: columns.date, time: columns.time, status: { not: 'cancelled' } },
      })
    ) {
      throw new Refusal('There is already a night on that day at that time.', 'date')
    }
    const { id: nightId } = await tx.night.create({ data: { groupId, ...columns } })
    const hosts = await writeHosts(tx, groupId, nightId, details)
    await coverWithSeasons(tx, groupId, [details.date])
    await recordHistory(
      tx,
      { ...access, nightId },
      ...changesBetween({}, described({ ...details, counts: columns.counts, hosts })),
    )
    return nightId
  })
}

/** Only an organizer chooses who hosts: without `organizer`, the hosts stay as they are. */
export function updateNight(
  access: NightAccess<'run-night'>,
  details: NightDetails,
  organizer: Access<'manage-group'> | null,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const night = await lockNight(tx, access)
    const { counts } = await tx.night.update({ where: { id: night.id }, data: toColumns(details) })
    const hosts = organizer ? await writeHosts(tx, groupId, night.id, details) : night.hosts
    if (details.date !== night.date) await coverWithSeasons(tx, groupId, [details.date])
    await recordHistory(
      tx,
      access,
      ...changesBetween(described(night), described({ ...details, counts, hosts })),
    )
  })
}

const MOVES = {
  open: { from: ['planned'], said: 'opened early' },
  reopen: { from: ['closed'], said: 'reopened' },
  cancel: { from: UNFINISHED, said: 'cancelled' },
  restore: { from: ['cancelled'], said: 'back on' },
} satisfies Record<string, { from: NightStatus[]; said: string }>

export function moveNight(access: NightAccess<'run-night'>, move: keyof typeof MOVES): Promise<void> {
  return changeNight(access, MOVES[move].from, async (tx, night) => {
    const status =
      move === 'cancel' ? 'cancelled' : move === 'restore' && !night.scoringStarted ? 'planned' : 'open'
    await tx.night.update({ where: { id: night.id }, data: { status } })
    await recordHistory(tx, access, { subject: 'The night', before: night.status, after: MOVES[move].said })
  })
}

/** "I'm keeping score tonight", or no longer. A second member may take over from the first. */
export function setScorekeeper(access: NightAccess<'keep-score'>, keeping: boolean): Promise<void> {
  return changeNight(access, ['open'], async (tx, night) => {
    const playerId = ownPlayerId(access)
    if (!keeping && night.scorekeeper?.id !== playerId) return
    const { scorekeeper } = await tx.night.update({
      where: { id: night.id },
      data: { scorekeeperId: keeping ? playerId : null },
      select: { scorekeeper: { select: { name: true } } },
    })
    await recordHistory(tx, access, {
      subject: 'Keeping score',
      before: night.scorekeeper?.name,
      after: scorekeeper?.name,
    })
  })
}

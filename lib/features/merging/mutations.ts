import { now } from '@/lib/base/clock'
import { insertRows } from '@/lib/base/db/batches'
import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { GROUP_IS_FULL, LIMITS } from '@/lib/base/settings/limits'
import { nameKey } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { lockEveryNight } from '@/lib/core/changes/change-night'
import { announce } from '@/lib/core/changes/night-news'
import { reviseCalendars } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { NO_TEXTS, retryDelivery } from '@/lib/core/outbox/reach'
import { storedWayBack, type WayBack } from '@/lib/core/records/stored-json'
import { WITHOUT_RECORD } from '@/lib/core/roster/no-record'
import { onRoster, playerOnRoster } from '@/lib/core/roster/queries'
import { hasDebts } from '@/lib/features/kitty/consequences'
import { moveMentions, moveMentionsBack, type Pair } from './mentions'
import { planMerge } from './plan'
import { dropRepeats, setAside, setAsideAnswers, settleAnswersOfBoth, type StoredRow } from './set-aside'
import { describeDropped } from './words'

type Organizer = Access<'manage-group'>

/** Calendars and open screens show her name, and a coming night at her home her address. */
async function refreshNights(
  tx: Transaction,
  { groupId, group }: Organizer,
  playerIds: string[],
): Promise<void> {
  const coming = { groupId, atHome: true, scoringStartedAt: null, date: { gte: toDateColumn(group.today) } }
  for (const { id: playerId, address } of await tx.player.findMany({
    where: { groupId, id: { in: playerIds } },
  })) {
    await reviseCalendars(tx, { groupId, hosts: { some: { playerId } } })
    await tx.night.updateMany({
      where: { ...coming, hosts: { some: { playerId, lead: true } } },
      data: { place: address },
    })
  }
  await tx.chase.deleteMany({ where: { night: { groupId } } })
  for (const { id } of await tx.night.findMany({ where: { groupId, status: 'open' } }))
    await announce(tx, id, { type: 'changed' })
}

/** One season's roll-offs can name both, so they are kept whole and not moved back by name. */
async function moveRollOffs(tx: Transaction, { groupId, keptId, goneId }: Pair): Promise<WayBack['seasons']> {
  const changed: WayBack['seasons'] = []
  for (const { id, decisions } of await tx.season.findMany({ where: { groupId } })) {
    const before = JSON.stringify(decisions)
    const after = before.replaceAll(goneId, keptId)
    if (after === before) continue
    await tx.season.update({ where: { id }, data: { decisions: JSON.parse(after) } })
    changed.push({ id, before, after })
  }
  return changed
}

function writeFields(tx: Transaction, id: string, fields: [string, unknown][]): Promise<Player> {
  return tx.player.update({ where: { id }, data: Object.fromEntries(fields) })
}

/** Everything of `goneId`'s passes to `keptId`, and both players' links then lead to the one who is kept. */
export function mergePlayers(access: Organizer, { keptId, goneId }: Omit<Pair, 'groupId'>): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    await lockEveryNight(tx, groupId)
    const pair = { groupId, keptId, goneId }
    const { kept, gone, obstacles, spareSeats, spareHosts, gains } = await planMerge(tx, pair)
    if (obstacles[0]) throw new Refusal('has-record', obstacles[0])
    const dropped = describeDropped(kept, gone)
    if (dropped.length > 0)
      access.ask?.({
        title: `Merge ${gone.name} with ${kept.name}?`,
        consequences: [...dropped, 'Undoing the merge brings that back.'],
        yes: 'Yes, merge them',
      })

    // The database lets payments change hands only between two who have a merge.
    const { id } = await tx.merge.create({
      data: { ...pair, name: gone.name, wayBack: {}, at: now() },
    })
    await dropRepeats(tx, pair)
    await settleAnswersOfBoth(tx, pair)
    const wayBack: WayBack = {
      seats: await setAside(tx, 'Seat', groupId, spareSeats),
      answers: await setAsideAnswers(tx, pair, spareSeats),
      hosts: await setAside(tx, 'Host', groupId, spareHosts),
      moves: await moveMentions(tx, pair),
      seasons: await moveRollOffs(tx, pair),
      player: (await setAside(tx, 'Player', groupId, [{ id: goneId }]))[0] ?? {},
      fields: Object.entries(gains).map(([field, after]) => ({
        field,
        after,
        before: kept[field as keyof Player],
      })),
    }
    await tx.merge.update({ where: { id }, data: { wayBack: JSON.parse(JSON.stringify(wayBack)) } })
    await writeFields(tx, keptId, Object.entries(gains))
    await retryDelivery(tx, keptId)
    await refreshNights(tx, access, [keptId])
    await recordHistory(tx, access, { subject: gone.name, after: `merged with ${kept.name}` })
  })
}

/** The merged-away player's row as it was, but for what has passed to somebody else since, or been replaced. */
function playerAgain({ player }: WayBack, kept: Player, roster: Player[]): StoredRow {
  const isFree = (field: 'hasKit' | 'isTreasurer'): boolean => !roster.some((other) => other[field])
  return {
    ...player,
    hasKit: player.hasKit && isFree('hasKit'),
    isTreasurer: player.isTreasurer && isFree('isTreasurer'),
    // Whoever was locked out of the kept one's name may have agreed to these texts.
    ...(kept.linkReplaced && NO_TEXTS),
  }
}

/** Each has her own record again. What has been added at other nights since stays with the kept one. */
export function undoMerge(access: Organizer, mergeId: string): Promise<string> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    await lockEveryNight(tx, groupId)
    const merge = await tx.merge.findFirst({ where: { groupId, id: mergeId }, include: { kept: true } })
    if (!merge) throw new Refusal('done-already', 'That merge has already been undone.')
    const { kept, name } = merge
    access.ask?.({
      title: 'Make them two players again?',
      consequences: [`${name} gets her own nights and money back from ${kept.name}.`],
      yes: 'Yes, undo the merge',
    })
    const wayBack = storedWayBack.parse(merge.wayBack)
    const untouched = wayBack.fields.filter(
      ({ field, after }) => JSON.stringify(kept[field as keyof Player]) === JSON.stringify(after),
    )
    await writeFields(
      tx,
      kept.id,
      untouched.map(({ field, before }) => [field, before]),
    )

    const roster = await tx.player.findMany({ where: onRoster(groupId) })
    if (roster.length >= LIMITS.playersInGroup) throw new Refusal('full', GROUP_IS_FULL)
    if (roster.some((player) => nameKey(player.name) === nameKey(name)))
      throw new Refusal('same-name', `There is a ${name} on the list now. Change that name first.`)
    // A column that has been added since takes its default, and a row that is there again stays as it is.
    const putBack = (table: string, rows: StoredRow[]): Promise<void> =>
      insertRows(tx, table, rows, { skipDuplicates: true })
    await putBack('Player', [playerAgain(wayBack, kept, roster)])
    await moveMentionsBack(tx, merge, wayBack.moves)
    await tx.link.updateMany({
      where: {
        groupId,
        playerId: kept.id,
        parent: { playerId: merge.goneId, kind: { in: ['personal', 'messages'] } },
      },
      data: { playerId: merge.goneId },
    })
    for (const { id, before, after } of wayBack.seasons)
      await tx.season.updateMany({
        where: { groupId, id, decisions: { equals: JSON.parse(after) } },
        data: { decisions: JSON.parse(before) },
      })
    const nights = new Set<unknown>(
      (await tx.night.findMany({ where: { groupId }, select: { id: true } })).map(({ id }) => id),
    )
    const players = new Set<unknown>([merge.goneId, ...roster.map(({ id }) => id)])
    const stillFits = ({ nightId, playerId }: StoredRow): boolean =>
      nights.has(nightId) && players.has(playerId)
    await putBack('Seat', wayBack.seats.filter(stillFits))
    await putBack('Answer', wayBack.answers.filter(stillFits))
    await putBack('Host', wayBack.hosts.filter(stillFits))
    await tx.merge.delete({ where: { id: mergeId } })
    await refreshNights(tx, access, [kept.id, merge.goneId])
    await recordHistory(tx, access, {
      subject: name,
      before: `merged with ${kept.name}`,
      after: 'on her own again',
    })
    return `${name} and ${kept.name} are two players again.`
  })
}

/** For someone added by mistake. Anyone with a record is retired instead. */
export function removePlayer(access: Organizer, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    await lockEveryNight(tx, groupId)
    const { name, role } = await playerOnRoster(tx, groupId, playerId)
    await tx.subAsk.deleteMany({ where: { groupId, playerId } })
    await tx.notice.deleteMany({ where: { groupId, playerId, doneAt: null } })
    const owes = await hasDebts(tx, access, playerId)
    const { count } = await tx.player.deleteMany({ where: { groupId, id: playerId, ...WITHOUT_RECORD } })
    if (owes || count === 0)
      throw new Refusal(
        'has-record',
        `${name} has a record in the group. Retire her, or merge her with someone.`,
      )
    access.ask?.({
      title: `Remove ${name}?`,
      consequences: ['She is taken off the list for good, with her details.'],
      yes: 'Yes, remove her',
    })
    await recordHistory(tx, access, { subject: name, before: role, after: 'removed' })
  })
}

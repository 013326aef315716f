import type { Transaction } from '@/lib/base/db/client'
import type { Player, Prisma } from '@/lib/base/generated/client'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { stopPushAndTexts, NO_TEXTS } from '@/lib/core/outbox/reach'
import { storedFilled, storedWayBack } from '@/lib/core/records/stored-json'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { ownValuesInOlderEntries } from './older-history'

const NO_DETAILS = { email: null, phone: null, payNames: {}, address: '', birthday: null }

/** The one word that the database lets history be changed to. */
const ERASED = 'erased'

async function eraseFromHistory(tx: Transaction, player: Player): Promise<void> {
  const { groupId, id: playerId } = player
  const entries = await tx.historyEntry.findMany({
    where: {
      groupId,
      OR: [{ nightId: null }, { subject: { in: ['Hostess', 'Where', 'Place', 'Directions'] } }],
    },
    orderBy: { id: 'desc' },
  })
  const nights = await tx.night.findMany({
    where: { groupId },
    include: { hosts: { where: { playerId, lead: true } } },
  })
  const older = ownValuesInOlderEntries(
    entries,
    player,
    nights.map((night) => ({ ...night, isHers: night.hosts.length > 0 })),
  )
  for (const side of ['before', 'after']) {
    const ids = older.flatMap((value) => (value.side === side ? value.id : []))
    await tx.historyEntry.updateMany({
      where: { groupId, [side]: { not: null }, OR: [{ [`${side}Of`]: playerId }, { id: { in: ids } }] },
      data: { [side]: ERASED },
    })
  }
}

/** Undoing a merge must not bring her details back. */
async function eraseFromMerges(tx: Transaction, { id: keptId, groupId }: Player): Promise<void> {
  const blanks = { ...NO_DETAILS, ...NO_TEXTS }
  for (const { id, wayBack } of await tx.merge.findMany({ where: { groupId, keptId } })) {
    const { player, fields, ...rest } = storedWayBack.parse(wayBack)
    const erased = {
      ...rest,
      player: { ...player, ...blanks },
      fields: fields.filter(({ field }) => !(field in blanks)),
    }
    await tx.merge.update({ where: { id }, data: { wayBack: erased as Prisma.InputJsonObject } })
  }
}

/** Every copy that the site keeps goes too. Her name, her link, her scores and her payments stay. */
export function eraseContactDetails(
  access: Access<'manage-group' | 'choose-own-reminders'>,
  playerId: string,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const player = await playerOnRoster(tx, groupId, playerId)
    access.ask?.({
      title: `Erase ${player.name}’s details?`,
      consequences: [
        'The e-mail, phone number, address, birthday and payment names are taken off the site.',
        'This can’t be undone.',
      ],
      yes: 'Yes, erase them',
    })
    const atHerHome = { groupId, atHome: true, hosts: { some: { playerId, lead: true } } }
    await eraseFromHistory(tx, player)
    await tx.night.updateMany({
      where: atHerHome,
      data: { place: '', directions: '', revision: { increment: 1 } },
    })
    await tx.announcement.deleteMany({ where: { groupId, isForAll: false, night: atHerHome } })
    await tx.player.update({ where: { id: playerId }, data: NO_DETAILS })
    await tx.answer.updateMany({ where: { groupId, playerId }, data: { note: '' } })
    await stopPushAndTexts(tx, playerId)
    await eraseFromMerges(tx, player)
    await tx.linkWrite.deleteMany({
      where: {
        groupId,
        OR: [
          { thing: 'player', rowId: playerId },
          { thing: 'seat', field: { startsWith: playerId }, was: { path: ['note'], not: '' } },
          { thing: 'night', field: { in: ['place', 'directions'] } },
        ],
      },
    })
    // A failure may quote her e-mail, and what people were told includes where her nights were.
    await tx.notice.updateMany({ where: { playerId }, data: { failure: null } })
    await tx.$executeRaw`UPDATE "Mail" SET tells = NULL WHERE "groupId" = ${groupId} AND strpos(tells::text, ${playerId}) > 0`
    await tx.$executeRaw`UPDATE "Told" SET facts = facts || '{"place": ""}' WHERE "groupId" = ${groupId} AND facts->>'hostId' = ${playerId}`
    await tx.$executeRaw`UPDATE "Told" SET maybe = maybe - 'place' WHERE "groupId" = ${groupId} AND maybe->>'hostId' = ${playerId}`
    for (const { id, filled } of await tx.import.findMany({ where: { groupId } }))
      await tx.import.update({
        where: { id },
        data: { filled: storedFilled.parse(filled).filter((blank) => blank.playerId !== playerId) },
      })
    await recordHistory(tx, access, {
      subject: `${player.name}’s contact details`,
      aboutId: playerId,
      after: ERASED,
    })
  })
}

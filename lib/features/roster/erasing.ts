import type { Transaction } from '@/lib/base/db/client'
import type { Player, Prisma } from '@/lib/base/generated/client'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { forgetHerPhones, NO_TEXTS } from '@/lib/core/outbox/reach'
import { storedFilled, storedWayBack } from '@/lib/core/records/stored-json'
import { playerOnRoster } from '@/lib/core/roster/queries'

const NO_DETAILS = { email: null, phone: null, payNames: {} }

/** The one word that the database lets history be changed to. */
const ERASED = 'erased'

/** History knows her by the name that she had then. */
async function namesOf(tx: Transaction, { id, groupId, name }: Player): Promise<string[]> {
  const merges = await tx.merge.findMany({ where: { groupId, keptId: id } })
  const names = new Set([name, ...merges.map((merge) => merge.name)])
  for (const known of names)
    for (const { before } of await tx.historyEntry.findMany({
      where: { groupId, subject: `${known}’s name` },
    }))
      if (before) names.add(before)
  return [...names]
}

async function strikeOut(
  tx: Transaction,
  where: Prisma.HistoryEntryWhereInput,
  values?: string[],
): Promise<void> {
  for (const side of ['before', 'after'])
    await tx.historyEntry.updateMany({
      where: { ...where, [side]: values ? { in: values } : { not: null } },
      data: { [side]: ERASED },
    })
}

async function eraseFromHistory(
  tx: Transaction,
  player: Player,
  atHerHome: { id: string; place: string }[],
): Promise<void> {
  const { groupId } = player
  const names = await namesOf(tx, player)
  const moves = await tx.historyEntry.findMany({
    where: { groupId, subject: { in: names.map((name) => `${name}’s address`) } },
  })
  const addresses = [
    player.address,
    ...atHerHome.map(({ place }) => place),
    ...moves.flatMap(({ before, after }) => [before ?? '', after ?? '']),
  ]
  const subjects = names.flatMap((name) => [
    `${name}’s e-mail`,
    `${name}’s phone`,
    `${name}’s address`,
    `Paying ${name}`,
    `Texts to ${name}`,
  ])
  await strikeOut(tx, { groupId, subject: { in: subjects } })
  await strikeOut(tx, { groupId, subject: 'Place' }, addresses)
  await strikeOut(tx, {
    groupId,
    subject: { in: ['Place', 'Directions'] },
    nightId: { in: atHerHome.map(({ id }) => id) },
  })
}

/** Undoing a merge must not bring her details back. */
async function eraseFromMerges(tx: Transaction, { id: keptId, groupId }: Player): Promise<void> {
  const blanks = { ...NO_DETAILS, ...NO_TEXTS, address: '', birthday: null }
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
    await eraseFromHistory(tx, player, await tx.night.findMany({ where: atHerHome }))
    await tx.night.updateMany({
      where: atHerHome,
      data: { place: '', directions: '', revision: { increment: 1 } },
    })
    await tx.player.update({ where: { id: playerId }, data: { ...NO_DETAILS, address: '', birthday: null } })
    await forgetHerPhones(tx, playerId)
    await eraseFromMerges(tx, player)
    await tx.$executeRaw`UPDATE "Device" SET "detailsWere" = ${JSON.stringify(NO_DETAILS)}::text::jsonb WHERE "playerId" = ${playerId} AND "detailsWere" IS NOT NULL`
    // A failure may quote her address, and news of a change says where the night was.
    await tx.notice.updateMany({ where: { playerId }, data: { failure: null } })
    await tx.$executeRaw`UPDATE "Mail" SET letter = letter - 'was' WHERE "groupId" = ${groupId} AND kind = 'changed'`
    for (const { id, filled } of await tx.import.findMany({ where: { groupId } }))
      await tx.import.update({
        where: { id },
        data: { filled: storedFilled.parse(filled).filter((blank) => blank.playerId !== playerId) },
      })
    await recordHistory(tx, access, { subject: `${player.name}’s contact details`, after: ERASED })
  })
}

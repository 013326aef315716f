import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Player } from '@/lib/base/generated/client'
import type { Contact } from '@/lib/base/text/contact'
import { formatPhone } from '@/lib/base/text/phone-numbers'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { writeAddress } from '@/lib/core/changes/move-house'
import { reviseCalendars } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { NO_TEXTS, retryDelivery } from '@/lib/core/outbox/reach'
import { admitSubsPhone } from '@/lib/core/roster/admitting'
import { phoneKey, withoutDuplicates } from '@/lib/core/roster/duplicates'
import { enrol, type RosterRole } from '@/lib/core/roster/enrol'
import { onRoster, playerOnRoster } from '@/lib/core/roster/queries'
import { writePlayer } from '@/lib/core/roster/write-player'
import { noteKnowsMembers } from '@/lib/core/told/own-changes'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { describeCashLeft, describingDebts, hasDebts } from '@/lib/features/kitty/consequences'
import { type Editor, joinComingNights, leaveComingNights, returnToComingNights } from './coming-nights'
import { playerFormValues } from './form-values'
import type { NewPlayers, OwnDetails, PlayerDetails } from './schema'
import { contactChanges } from './words'

export function createPlayers(
  access: Access<'manage-group'>,
  { people, role, duplicates }: NewPlayers,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    await enrol(tx, access, people, role, duplicates, { doubtsFirstNames: true })
    await noteKnowsMembers(tx, access)
  })
}

/** A player agreed to texts at her old number only. */
function isNewNumber({ phone, textNumber }: Player, typed: string | null): boolean {
  return typed !== phone && ![phone, textNumber].some((kept) => kept && phoneKey(kept) === phoneKey(typed))
}

function askAboutTexts({ ask, playerId }: Editor, { id, name, textNumber, textsStoppedAt }: Player): void {
  if (!textNumber || textsStoppedAt) return
  const [whose, who] = playerId === id ? ['Your', 'you agree'] : [`${name}’s`, 'she agrees']
  ask?.({
    title: 'Change the number?',
    consequences: [
      `${whose} texts to ${formatPhone(textNumber)} will stop.`,
      `They start again once ${who} to them at the new number, under More, then Calendar and reminders.`,
    ],
    yes: 'Yes, change it',
  })
}

async function writeDetails(
  tx: Transaction,
  access: Editor,
  playerId: string,
  { role, byPhone, ...details }: OwnDetails & Partial<Pick<PlayerDetails, 'role' | 'byPhone'>>,
): Promise<void> {
  const { groupId } = access
  const player = await playerOnRoster(tx, groupId, playerId)
  mergeWithStored(playerFormValues(player))
  const others = await tx.player.findMany({ where: { ...onRoster(groupId), id: { not: playerId } } })

  // Only what has changed is compared, so that two sisters with one phone are asked about it once.
  const changed = (field: 'email' | 'phone'): string | null =>
    details[field] === player[field] ? null : details[field]
  const [checked] = withoutDuplicates(
    [{ name: details.name, email: changed('email'), phone: changed('phone') }],
    others,
    details.duplicates,
  )
  if (!checked) return

  const stopsTexts = isNewNumber(player, details.phone)
  if (stopsTexts) askAboutTexts(access, player)
  const updated = await writePlayer(tx, access, playerId, {
    name: checked.name,
    ...(checked.name !== player.name && { publicName: null }),
    email: details.email,
    phone: details.phone,
    birthday: details.birthday,
    byPhone,
    ...(stopsTexts && NO_TEXTS),
  })
  if (updated.name !== player.name) await reviseCalendars(tx, { groupId, hosts: { some: { playerId } } })
  await retryDelivery(tx, playerId)
  if (updated.byPhone !== player.byPhone) await tx.chase.deleteMany({ where: { night: { groupId } } })
  await writeAddress(tx, access, updated, details.address)
  await recordHistory(
    tx,
    access,
    { subject: `${updated.name}’s name`, aboutId: playerId, before: player.name, after: updated.name },
    ...contactChanges({ ...player, name: updated.name }, updated),
  )

  if (role && role !== player.role) await changeRole(tx, access, updated, role)
}

export async function becomeMember(
  tx: Transaction,
  access: Editor,
  player: Player,
  say: (consequence: string) => void,
): Promise<void> {
  const { groupId, id, name } = player
  await tx.player.update({ where: { id }, data: { role: 'member' } })
  say(`${name} will be expected every time, and take a turn hosting.`)
  if (await admitSubsPhone(tx, access, player))
    say('The phone on which her last seat was taken is let in as a member’s.')
  await tx.subAsk.deleteMany({ where: { groupId, playerId: id } })
  await joinComingNights(tx, access, id)
}

async function changeRole(tx: Transaction, access: Editor, player: Player, role: RosterRole): Promise<void> {
  const { groupId, id, name } = player
  const question = {
    title: `Make ${name} a ${role}?`,
    yes: `Yes, make her a ${role}`,
    watch: describingDebts,
  }
  await withConsequences(tx, access, question, async (say) => {
    if (role === 'member') return becomeMember(tx, access, player, say)
    for (const sentence of await describeCashLeft(tx, access, player)) say(sentence)
    await tx.player.update({ where: { id }, data: { role } })
    await leaveComingNights(tx, access, id)
  })
  await recordHistory(tx, access, { subject: name, aboutId: id, before: player.role, after: role })
  await announceAccessChange(tx, groupId)
}

export function updatePlayer(
  access: Access<'manage-group'>,
  { playerId, ...details }: PlayerDetails,
): Promise<void> {
  return changeGroup(access, (tx) => writeDetails(tx, access, playerId, details))
}

export function updateOwnDetails(access: Access<'edit-own-details'>, details: OwnDetails): Promise<void> {
  return changeGroup(access, (tx) => writeDetails(tx, access, ownPlayerId(access), details))
}

/** Her results stay. Her link stops working, and she is no longer expected at nights to come. */
export async function retire(
  tx: Transaction,
  access: Access<'manage-group'>,
  player: Player,
  say: (consequence: string) => void,
): Promise<void> {
  const { id, name, retiredAt } = player
  for (const sentence of await describeCashLeft(tx, access, player)) say(sentence)
  await tx.player.update({ where: { id }, data: { retiredAt: retiredAt ?? now() } })
  await leaveComingNights(tx, access, id)
  if (access.ask && (await hasDebts(tx, access, id)))
    say(`${name} still owes or is owed money. That stays until it is paid or written off.`)
}

export function setRetired(
  access: Access<'manage-group'>,
  playerId: string,
  retired: boolean,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const player = await playerOnRoster(tx, groupId, playerId)
    const question = { title: `Retire ${player.name}?`, yes: 'Yes, retire her' }
    await withConsequences(tx, access, question, async (say) => {
      if (retired) return retire(tx, access, player, say)
      await tx.player.update({ where: { id: playerId }, data: { retiredAt: null } })
      await retryDelivery(tx, playerId)
      if (player.retiredAt) await returnToComingNights(tx, access, playerId)
    })
    await announceAccessChange(tx, groupId)
    await recordHistory(tx, access, {
      subject: player.name,
      aboutId: playerId,
      before: player.retiredAt ? 'retired' : player.role,
      after: retired ? 'retired' : player.role,
    })
  })
}

export function promoteSub(access: Access<'manage-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx) => {
    const sub = await playerOnRoster(tx, access.groupId, playerId)
    if (sub.role !== 'member') await changeRole(tx, access, sub, 'member')
  })
}

/** Fills in whichever of the two the list lacks, which a sub may do too. */
export function fillOwnContact(
  access: Access<'choose-own-reminders'>,
  given: Pick<Contact, 'email' | 'phone'>,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const player = await playerOnRoster(tx, access.groupId, ownPlayerId(access))
    const data = { email: player.email ?? given.email, phone: player.phone ?? given.phone }
    await writePlayer(tx, access, player.id, data)
    await retryDelivery(tx, player.id)
    await recordHistory(tx, access, ...contactChanges(player, data))
  })
}

import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Contact } from '@/lib/base/text/contact'
import type { Person } from '@/lib/base/text/names'
import { type Access, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { writeAddress } from '@/lib/core/changes/move-house'
import { reviseCalendars } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import { NO_TEXTS, tryHerAgain } from '@/lib/core/outbox/reach'
import { admitSubsPhone, readSubsPhone } from '@/lib/core/roster/admitting'
import { phoneKey, withoutDuplicates } from '@/lib/core/roster/duplicates'
import { enrol, type RosterRole } from '@/lib/core/roster/enrol'
import { onRoster, playerOnRoster } from '@/lib/core/roster/queries'
import { writePlayer } from '@/lib/core/roster/write-player'
import { withdrawFromComingNights } from '@/lib/features/subs/withdrawing'
import { playerFormValues } from './form-values'
import type { NewPlayers, OwnDetails, PlayerDetails } from './schema'
import { contactChanges } from './words'

export function createPlayers(
  access: Access<'manage-group'>,
  { people, role, duplicates }: NewPlayers,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    await enrol(tx, access, people, role, duplicates)
  })
}

async function writeDetails(
  tx: Transaction,
  access: Access<'manage-group' | 'edit-own-details'>,
  playerId: string,
  details: OwnDetails,
  role?: RosterRole,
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

  // She agreed to texts at the old number only.
  const isNewNumber = phoneKey(details.phone) !== phoneKey(player.phone)
  const updated = await writePlayer(tx, access, playerId, {
    name: checked.name,
    ...(checked.name !== player.name && { publicName: null }),
    email: details.email,
    phone: details.phone,
    birthday: details.birthday,
    role,
    ...(isNewNumber && NO_TEXTS),
  })
  const hosting = { groupId, hosts: { some: { playerId } } }
  if (updated.name !== player.name) await reviseCalendars(tx, hosting)
  await tryHerAgain(tx, playerId)
  await writeAddress(tx, access, updated, details.address)
  await recordHistory(
    tx,
    access,
    { subject: `${updated.name}’s name`, aboutId: playerId, before: player.name, after: updated.name },
    ...contactChanges({ ...player, name: updated.name }, updated),
    { subject: updated.name, aboutId: playerId, before: player.role, after: updated.role },
  )

  if (role === 'member' && player.role === 'sub') await admitSubsPhone(tx, access, updated)
  if (!role || role === player.role) return
  await withdrawFromComingNights(tx, access, playerId)
  await announceAccessChange(tx, groupId)
}

async function askToPromote(
  tx: Transaction,
  access: Access<'manage-group'>,
  { id, name }: Person,
): Promise<void> {
  const phone = await readSubsPhone(tx, access.groupId, id)
  access.ask?.({
    title: `Make ${name} a member?`,
    consequences: [
      'She will be expected every time, and take a turn hosting.',
      ...(phone ? ['The phone on which her last seat was taken is let in as a member’s.'] : []),
    ],
    yes: 'Yes, make her a member',
  })
}

export function updatePlayer(
  access: Access<'manage-group'>,
  { playerId, role, ...details }: PlayerDetails,
): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const player = await playerOnRoster(tx, id, playerId)
    if (role === 'member' && player.role === 'sub' && (await readSubsPhone(tx, id, playerId)))
      await askToPromote(tx, access, player)
    await writeDetails(tx, access, playerId, details, role)
  })
}

export function updateOwnDetails(access: Access<'edit-own-details'>, details: OwnDetails): Promise<void> {
  return changeGroup(access, (tx) => writeDetails(tx, access, ownPlayerId(access), details))
}

/** Her results stay. Her link stops working, and she is no longer expected at nights to come. */
export function setRetired(
  access: Access<'manage-group'>,
  playerId: string,
  retired: boolean,
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const player = await playerOnRoster(tx, groupId, playerId)
    await tx.player.update({
      where: { id: playerId },
      data: { retiredAt: retired ? (player.retiredAt ?? now()) : null },
    })
    await announceAccessChange(tx, groupId)
    if (retired) await withdrawFromComingNights(tx, access, playerId)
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
    await askToPromote(tx, access, sub)
    await writeDetails(tx, access, playerId, sub, 'member')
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
    await tryHerAgain(tx, player.id)
    await recordHistory(tx, access, ...contactChanges(player, data))
  })
}

import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { type NightAccess, ownPlayerId, type Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNightAndGroup } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { wroteLast } from '@/lib/core/links/link-writes'
import { isStillToPlay } from '@/lib/core/records/night'
import { coHostessesOf, needsHostess, UNFINISHED } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { writePlayer } from '@/lib/core/roster/write-player'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { offerHosting } from '@/lib/features/handing-over/mutations'
import { wishesFormValues } from './form-values'
import type { RotaMember } from './queries'
import type { HostingWishes } from './schema'
import { describeWishes } from './words'

export const HOSTING_OFFERS = ['host', 'co-host', 'stop-co-hosting'] as const

export function offerToHost(
  access: NightAccess<'offer-to-host'>,
  offer: (typeof HOSTING_OFFERS)[number],
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const playerId = ownPlayerId(access)
    const [hostess] = night.hosts
    // Hosting brings the right to change cards, so a night that is being played or is past is not there for the taking.
    if (!isStillToPlay(night, access.group.today))
      throw new Refusal('too-late', 'It’s too late for that. Ask your organizer.')
    if (offer === 'host' && !needsHostess(night))
      throw new Refusal('taken', `${hostess?.name} has just taken this night.`)
    if (offer !== 'host' && !hostess) throw new Refusal('needs-hostess', 'This night has no hostess yet.')
    const others = coHostessesOf(night).filter((id) => id !== playerId)
    const hostIds =
      offer === 'host' || !hostess
        ? [playerId, ...others]
        : [hostess.id, ...others, ...(offer === 'co-host' ? [playerId] : [])]
    await offerHosting(tx, access, night, hostIds)
  })
}

/** A name that was only picked does not overwrite months that came from anywhere else. */
export async function mayClaimWishes(
  access: Proof,
  member: RotaMember,
  client: Transaction = db(),
): Promise<boolean> {
  const given = {
    excused: member.excused,
    blockedMonths: member.blockedMonths.length > 0,
    wishedMonths: member.wishedMonths.length > 0,
  }
  for (const [field, isGiven] of Object.entries(given))
    if (isGiven && !(await wroteLast(client, access, 'player', member.id, field))) return false
  return true
}

export function writeHostingWishes(
  access: Proof<'manage-group' | 'edit-own-details' | 'give-wishes'>,
  { playerId, ...wishes }: HostingWishes,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const player = await playerOnRoster(tx, access.groupId, playerId)
    if (access.isClaim && !(await mayClaimWishes(access, player, tx)))
      throw new Refusal(
        'not-let-in',
        `${player.name}’s months have been given already. To change them here, you have to be let in first.`,
      )
    mergeWithStored(wishesFormValues(player))
    await withConsequences(tx, access, { title: 'Save these months?', yes: 'Yes, save them' }, () =>
      writePlayer(tx, access, playerId, wishes),
    )
    await recordHistory(tx, access, {
      subject: `${player.name}’s hosting`,
      aboutId: playerId,
      before: describeWishes(player),
      after: describeWishes(wishes),
    })
  })
}

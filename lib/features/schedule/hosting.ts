import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { type NightAccess, ownPlayerId, type Proof } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNightAndGroup } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { isStillToPlay } from '@/lib/core/records/night'
import { coHostessesOf, needsHostess, UNFINISHED } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'
import { wishesFormValues } from './form-values'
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
      throw new Refusal('It’s too late for that. Ask your organizer.')
    if (offer === 'host' && !needsHostess(night))
      throw new Refusal(`${hostess?.name} has just taken this night.`)
    if (offer !== 'host' && !hostess) throw new Refusal('This night has no hostess yet.')
    const others = coHostessesOf(night).filter((id) => id !== playerId)
    const hostIds =
      offer === 'host' || !hostess
        ? [playerId, ...others]
        : [hostess.id, ...others, ...(offer === 'co-host' ? [playerId] : [])]
    await reviseNight(tx, access, night, { hostIds })
  })
}

/** A hostess who can't come names the next one, or nobody, or herself if it stays at her place. True if people must be told. */
export function handOver(access: NightAccess<'run-night'>, hostessId: string | null): Promise<boolean> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const playerId = ownPlayerId(access)
    if (night.hosts[0]?.id !== playerId) throw new Refusal('You are no longer this night’s hostess.')
    const mustTell = await reviseNight(tx, access, night, {
      hostIds: hostessId ? [hostessId, ...coHostessesOf(night)] : [],
    })
    await writeAttendee(tx, access, night, await candidate(tx, night, playerId), null)
    return mustTell
  })
}

export function writeHostingWishes(
  access: Proof<'manage-group' | 'edit-own-details' | 'give-wishes'>,
  { playerId, ...wishes }: HostingWishes,
): Promise<void> {
  return changeGroup(access, async (tx) => {
    const player = await playerOnRoster(tx, access.groupId, playerId)
    mergeWithStored(wishesFormValues(player))
    await tx.player.update({ where: { id: playerId }, data: wishes })
    await recordHistory(tx, access, {
      subject: `${player.name}’s hosting`,
      before: describeWishes(player),
      after: describeWishes(wishes),
    })
  })
}

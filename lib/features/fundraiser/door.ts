import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { randomId } from '@/lib/base/forms/random-id'
import type { Player } from '@/lib/base/generated/client'
import { counted } from '@/lib/base/text/words'
import type { NightAccess } from '@/lib/core/access/access'
import { attendeeKey, changeNight, changeNightAndGroup } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import type { DuplicatesAnswer } from '@/lib/core/roster/duplicates'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'
import { playerFor } from '@/lib/features/lineup/stand-ins'
import { countPlaces, requireFundraiser, takeBackTickets } from './places'

// Each of these says how things should be, so two volunteers who tap the same name do no harm.

type Volunteer = NightAccess<'work-the-door'>

/** The limit is for signing up. Whether there is room for someone who is standing there is the door's to judge. */
async function writeHere(
  tx: Transaction,
  access: Volunteer,
  night: NightRecord,
  player: Player,
  isHere: boolean,
): Promise<void> {
  await requireFundraiser(tx, night)
  const key = attendeeKey(night, player.id)
  await tx.ticket.upsert({
    where: { groupId_nightId_playerId: key },
    create: { ...key, party: randomId(), at: now() },
    update: { waiting: false },
  })
  if (isHere !== (attendeeOf(night, player.id) !== undefined))
    await writeAttendee(tx, access, night, player, isHere ? { forPlayer: null } : null)
}

export function setHere(access: Volunteer, playerId: string, isHere: boolean): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) =>
    writeHere(tx, access, night, await candidate(tx, night, playerId), isHere),
  )
}

export function admitWalkIn(access: Volunteer, name: string, duplicates: DuplicatesAnswer): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const player = await playerFor(tx, access, night, { playerId: null, name, keepAsSub: false, duplicates })
    if (player) await writeHere(tx, access, night, player, true)
  })
}

/** Her whole party comes off the waiting list. */
export function offerPlaces(access: Volunteer, playerId: string): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const { free } = await countPlaces(tx, night, (await requireFundraiser(tx, night)).places)
    const hers = await tx.ticket.findFirst({ where: attendeeKey(night, playerId), include: { player: true } })
    if (!hers?.waiting) return
    const { count } = await tx.ticket.updateMany({
      where: { nightId: night.id, party: hers.party, waiting: true },
      data: { waiting: false },
    })
    if (count > free)
      throw new Refusal(
        `That takes ${counted(count, 'place')}, and ${Math.max(0, free)} ${free === 1 ? 'is' : 'are'} free. The hostess can raise the limit.`,
      )
    await recordHistory(tx, access, {
      subject: hers.player.name,
      before: 'on the waiting list',
      after: `given ${counted(count, 'place')}`,
    })
  })
}

export function strikeOff(access: Volunteer, playerId: string): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, (tx, night) =>
    takeBackTickets(tx, access, night, { playerId }),
  )
}

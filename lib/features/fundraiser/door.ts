import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { counted } from '@/lib/base/text/words'
import type { NightAccess } from '@/lib/core/access/access'
import { changeNight, changeNightAndGroup } from '@/lib/core/changes/change-night'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import type { DuplicatesAnswer } from '@/lib/core/roster/duplicates'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'
import { playerFor } from '@/lib/features/lineup/stand-ins'
import { seesContacts } from './guests'
import { countPlaces, requireFundraiser } from './places'
import { issueTickets, takeBackTickets } from './tickets'
import { givePlaces, moveUp, readQueue } from './waiting-list'
import { describeMovedUp } from './words'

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
  await issueTickets(tx, await requireFundraiser(tx, night), [player.id])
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

/** Her whole party comes off the waiting list, ahead of its turn or once the game has begun. */
export function offerPlaces(access: Volunteer, playerId: string): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const fundraiser = await requireFundraiser(tx, night)
    const { free } = await countPlaces(tx, night, fundraiser.places)
    const party = (await readQueue(tx, night)).find((people) => people.some(({ id }) => id === playerId))
    if (!party) return
    if (party.length > free)
      throw new Refusal(
        'full',
        `That takes ${counted(party.length, 'place')}, and ${Math.max(0, free)} ${free === 1 ? 'is' : 'are'} free. The hostess can raise the limit.`,
      )
    const moved = await givePlaces(tx, access, night, party)
    access.ask?.({
      title: `Give ${party.find(({ id }) => id === playerId)?.name} a place?`,
      consequences: [describeMovedUp(moved, seesContacts(access, fundraiser))],
      yes: 'Yes, give a place',
    })
  })
}

export function removeFromFundraiser(access: Volunteer, playerId: string): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const [gone] = await takeBackTickets(tx, access, night, { playerId })
    if (!gone) return
    const showsContacts = seesContacts(access, await requireFundraiser(tx, night))
    const moved = await moveUp(tx, access, night)
    access.ask?.({
      title: `Take ${gone.name} off the list?`,
      consequences: [
        'To come after all, she must sign up again or be added at the door.',
        ...moved.map((party) => describeMovedUp(party, showsContacts)),
      ],
      yes: 'Yes, take her off',
    })
  })
}

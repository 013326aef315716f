import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player } from '@/lib/base/generated/client'
import { counted } from '@/lib/base/text/words'
import type { NightAccess } from '@/lib/core/access/access'
import { attendeeKey, changeNight, changeNightAndGroup } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { attendeeOf, type NightRecord } from '@/lib/core/records/night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import type { DuplicatesAnswer } from '@/lib/core/roster/duplicates'
import { issueTickets } from '@/lib/features/kitty/tickets'
import { candidate, writeAttendee } from '@/lib/features/lineup/attendance'
import { playerFor } from '@/lib/features/lineup/stand-ins'
import { confirmByMail, findBooker } from './booker'
import { seesContacts } from './guests'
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

/** Her whole party comes off the waiting list. */
export function offerPlaces(access: Volunteer, playerId: string): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, night) => {
    const fundraiser = await requireFundraiser(tx, night)
    const { free } = await countPlaces(tx, night, fundraiser.places)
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
    const booker = await findBooker(tx, night, hers.party)
    const contact = seesContacts(access, fundraiser) && (booker?.phone ?? booker?.email)
    const isTold = booker !== null && (await confirmByMail(tx, night, booker))
    access.ask?.({
      title: `Give ${hers.player.name} a place?`,
      consequences: [
        ...(count > 1 ? [`All ${count} who signed up together come off the waiting list.`] : []),
        isTold
          ? `${booker.name} will be told by e-mail.`
          : `The site doesn’t tell her.${contact ? ` ${booker?.name} is at ${contact}.` : booker ? ' The hostess can reach her.' : ''}`,
      ],
      yes: 'Yes, give a place',
    })
    await recordHistory(tx, access, {
      subject: hers.player.name,
      before: 'on the waiting list',
      after: `given ${counted(count, 'place')}`,
    })
  })
}

export function strikeOff(access: Volunteer, playerId: string): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    for (const { name } of await takeBackTickets(tx, access, night, { playerId }))
      access.ask?.({
        title: `Take ${name} off the list?`,
        consequences: ['To come after all, she must sign up again or be added at the door.'],
        yes: 'Yes, take her off',
      })
  })
}

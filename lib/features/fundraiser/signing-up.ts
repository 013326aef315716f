import { Refusal } from '@/lib/base/errors/refusal'
import type { Contact } from '@/lib/base/text/contact'
import { type LinkProof, type NightAccess, ownPlayerId } from '@/lib/core/access/access'
import { attendeeKey, changeNightAndGroup } from '@/lib/core/changes/change-night'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { withDistinctNames } from '@/lib/core/roster/duplicates'
import { candidate, mayAttend } from '@/lib/features/lineup/attendance'
import { confirmByMail, findBooker, findSignedUp } from './booker'
import { giveTickets, takeBackTickets } from './tickets'
import { moveUp } from './waiting-list'

/**
 * Each is a new guest, whatever her name: a stranger must not be able to stand for a member, or learn who is listed.
 * Answers with their party, or null if the first of them has signed up before. Anyone can type her details, so her
 * own link then goes only to the e-mail that she left.
 */
export function signUpGuests(access: LinkProof<'sign-up'>, people: Contact[]): Promise<string | null> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const earlier = people[0] && (await findSignedUp(tx, night, people[0]))
    if (earlier) {
      await confirmByMail(tx, night, earlier)
      return null
    }
    const listed = await tx.player.findMany({ where: mayAttend(night), select: { name: true } })
    const guests = await tx.player.createManyAndReturn({
      data: withDistinctNames(people, listed).map((person) => ({
        ...person,
        groupId: night.groupId,
        role: 'guest',
        guestNightId: night.id,
      })),
    })
    const party = await giveTickets(tx, access, night, guests)
    for (const guest of guests) await confirmByMail(tx, night, guest)
    return party
  })
}

/** It names nobody, since a guest may learn nothing of the others. */
const PASSED_ON = 'Someone on the waiting list moves up, so you may not get a place again.'

/** With `onlyHerself`, whoever booked gives up her own place and her friends keep theirs. */
export function cancelParty(
  access: LinkProof<'sign-up'>,
  party: string,
  { onlyHerself = false } = {},
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const booker = onlyHerself ? await findBooker(tx, night, party) : undefined
    if (booker === null) throw new Refusal('done-already', 'Your own place has been given up already.')
    const { length } = await takeBackTickets(tx, access, night, booker ? { playerId: booker.id } : { party })
    if (length === 0) return
    const passedOn = (await moveUp(tx, access, night)).length > 0 ? [PASSED_ON] : []
    access.ask?.(
      length > 1
        ? {
            title: `Give up all ${length} places?`,
            consequences: ['Everyone whom you signed up comes off the list.', ...passedOn],
            yes: 'Yes, give them all up',
          }
        : {
            title: 'Give up your place?',
            consequences: [
              `Your name comes off the list.${booker ? ' Your friends stay on it.' : ''}`,
              ...passedOn,
            ],
            yes: 'Yes, give it up',
          },
    )
  })
}

export function setOwnPlace(access: NightAccess<'answer-for-herself'>, wanted: boolean): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const player = await candidate(tx, night, ownPlayerId(access))
    if (!wanted) {
      await takeBackTickets(tx, access, night, { playerId: player.id })
      if ((await moveUp(tx, access, night)).length > 0)
        access.ask?.({ title: 'Give up your place?', consequences: [PASSED_ON], yes: 'Yes, give it up' })
    } else if ((await tx.ticket.count({ where: attendeeKey(night, player.id) })) === 0) {
      if (await findSignedUp(tx, night, player))
        throw new Refusal('done-already', 'You have signed up already, on the sign-up page.')
      await giveTickets(tx, access, night, [player])
    }
  })
}

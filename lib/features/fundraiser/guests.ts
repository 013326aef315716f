import { db } from '@/lib/base/db/client'
import type { Contact } from '@/lib/base/text/contact'
import { formatMoney } from '@/lib/base/text/money'
import { byName, type Person } from '@/lib/base/text/names'
import { sumOf } from '@/lib/bunco/sum'
import type { NightAccess } from '@/lib/core/access/access'
import { type Book, fingerprintOf, linesSettled, unsettled } from '@/lib/features/kitty/books'
import type { CollectionRecord, Fund } from '@/lib/features/kitty/funds'
import { findRepeats } from './repeats'

export type DoorGuest = Person &
  Contact & {
    /** Whoever signed her table up. */
    withWhom: string | null
    /** Another name on the list that may be hers too. */
    mayAlsoBe: string | null
    isWaiting: boolean
    isHere: boolean
    /** What her place costs, in words. */
    price: string
    paid: number
    isSquare: boolean
    isWrittenOff: boolean
    /** The fingerprint of what she owes. Null where her place is free. */
    seen: string | null
    won: string[]
  }

/** Those with places by name, and then the waiting list in its order. */
export async function readGuests(
  { groupId, nightId }: Pick<CollectionRecord, 'groupId' | 'nightId'>,
  book: Book,
): Promise<DoorGuest[]> {
  const where = { groupId, nightId: nightId ?? '' }
  const here = { ...where, playing: true }
  const players = await db().player.findMany({
    where: { groupId, OR: [{ tickets: { some: where } }, { attendees: { some: here } }] },
    include: {
      tickets: { where },
      attendees: { where: here },
      draws: { where: { ...where, hadLeft: false } },
    },
  })
  const bookers = new Map(
    players.flatMap(({ name, email, phone, tickets: [ticket] }) =>
      ticket && (email ?? phone) ? [[ticket.party, name] as const] : [],
    ),
  )
  const waitingSince = ({ tickets: [ticket] }: (typeof players)[number]): number =>
    ticket?.waiting ? ticket.at.getTime() : 0
  players.sort((one, other) => waitingSince(one) - waitingSince(other) || byName(one, other))
  const repeats = findRepeats(
    players.map(({ tickets, attendees, ...contact }) => ({
      ...contact,
      party: tickets[0]?.party,
      isHere: attendees.length > 0,
    })),
  )
  return players.map(({ id, name, email, phone, tickets: [ticket], attendees, draws }) => {
    const lines = linesSettled(book, 'buy-ins', id)
    const booker = bookers.get(ticket?.party ?? '')
    return {
      id,
      name,
      email,
      phone,
      withWhom: booker && booker !== name ? booker : null,
      mayAlsoBe: repeats.get(name) ?? null,
      isWaiting: ticket?.waiting === true && attendees.length === 0,
      isHere: attendees.length > 0,
      price: formatMoney(
        sumOf(lines, ({ due }) => due),
        book.currency,
      ),
      paid: sumOf(lines, ({ paid }) => paid),
      isSquare: unsettled({ lines }).length === 0,
      isWrittenOff: lines.some(({ writtenOff }) => writtenOff !== 0),
      seen: lines.length > 0 ? fingerprintOf(lines) : null,
      won: draws.map(({ prize }) => prize),
    }
  })
}

type Volunteer = NightAccess<'work-the-door' | 'run-night'>

/** Any member may check guests in. Their contacts are only for those who run the night or hold its money. */
export function seesContacts(
  { runsNight, playerId }: Volunteer,
  { collectorId }: Pick<CollectionRecord, 'collectorId'>,
): boolean {
  return runsNight || (playerId !== null && playerId === collectorId)
}

export async function listGuests(volunteer: Volunteer, { collection, book }: Fund): Promise<DoorGuest[]> {
  const guests = await readGuests(collection, book)
  return seesContacts(volunteer, collection)
    ? guests
    : guests.map((guest) => ({ ...guest, email: null, phone: null }))
}

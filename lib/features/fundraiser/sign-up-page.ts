// A full hall opens this page all at once, so it reads nothing of the other guests but how many they are.
import { db } from '@/lib/base/db/client'
import { listOf, readJson } from '@/lib/base/db/json'
import type { Collection } from '@/lib/base/generated/client'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import { holderProofAt, type LinkProof } from '@/lib/core/access/access'
import type { OpenedLink } from '@/lib/core/links/open-link'
import { isStillToPlay, type NightRecord, type Venue } from '@/lib/core/records/night'
import { isOver } from '@/lib/core/records/night-summary'
import { storedPayNames } from '@/lib/core/records/stored-json'
import { describeWhen } from '@/lib/core/words/nights'
import { linesSettled } from '@/lib/features/kitty/books'
import { readFunds } from '@/lib/features/kitty/funds'
import { waysToPay, type WayToPay } from '@/lib/features/paying/apps'
import { findBooker } from './booker'
import { countPlaces, keepsPlacesInOrder, openPlaces } from './places'

/** One sign-up, as its own maker sees it. It has no names, which could give away that another guest has the same. */
export type Booking = {
  party: string
  size: number
  /** Whoever booked is still one of them. */
  hasBooker: boolean
  isWaiting: boolean
  owed: string | null
  ways: WayToPay[]
}

/** All that the public page may say. It has nothing of the group, and no other guest. */
export type SignUpPage = {
  cause: string
  about: string
  when: string
  price: string
  /** A home's address is only for someone who has a place. */
  venue: Venue | null
  state: 'open' | 'full' | 'over' | 'cancelled'
  hasRoomForTable: boolean
  /** For someone whose own places this page does not know: one place, and a table. */
  paying: { label: string; ways: WayToPay[] }[]
  booking: Booking | null
}

type Event = Pick<Collection, 'name' | 'about' | 'amount' | 'places'> &
  Pick<NightRecord, 'date' | 'time' | 'status' | 'scoringStarted'> &
  Venue & { payNames: unknown }

type Rows = { events: Event[]; tickets: { playerId: string; waiting: boolean }[] }

const EVENT = `
  SELECT c.name, c.about, c.amount, c.places, n.date, n.time, n.status, n."scoringStartedAt" IS NOT NULL AS "scoringStarted",
    n."atHome", n.place, n.directions, (SELECT "payNames" FROM "Player" WHERE "groupId" = $1 AND id = c."collectorId") AS "payNames"
  FROM "Collection" c JOIN "Night" n ON n."groupId" = $1 AND n.id = c."nightId"
  WHERE c."groupId" = $1 AND c."nightId" = $2`

const TICKETS = `SELECT "playerId", waiting FROM "Ticket" WHERE "groupId" = $1 AND "nightId" = $2 AND party = $3`

const ROWS = `SELECT ${listOf(EVENT)} AS events, ${listOf(TICKETS)} AS tickets`

async function owedBy(access: LinkProof<'sign-up'>, playerIds: string[]): Promise<number> {
  const funds = await readFunds(db(), access, { nightId: access.nightId }, playerIds)
  return sumOf(
    funds.flatMap(({ book }) => linesSettled(book, 'buy-ins')),
    outstanding,
  )
}

function stateOf(event: Event, open: number, today: string): SignUpPage['state'] {
  if (event.status === 'cancelled') return 'cancelled'
  if (!isStillToPlay(event, today)) return 'over'
  return open > 0 ? 'open' : 'full'
}

export async function findSignUpPage(link: OpenedLink<'sign-up'>, party = ''): Promise<SignUpPage | null> {
  const access = holderProofAt(link, null, null)
  const { group, groupId, nightId: id } = access
  const {
    events: [event],
    tickets,
  } = await readJson<Rows>(db(), ROWS, groupId, id, party)
  if (!event) return null
  const { name, about, amount, places, atHome, place, directions, payNames } = event
  const waysFor = (sum: number): WayToPay[] =>
    sum > 0 ? waysToPay(storedPayNames.parse(payNames ?? {}), sum, group.currency, name) : []
  const playerIds = tickets.map(({ playerId }) => playerId)
  const owed = tickets.length > 0 ? await owedBy(access, playerIds) : 0
  const counts = await countPlaces(db(), { groupId, id }, places)
  const open = openPlaces(counts, keepsPlacesInOrder(event, group.today))
  const isWaiting = tickets.some((ticket) => ticket.waiting)
  const hasPlace = tickets.length > 0 && !isWaiting && !isOver(event, group)
  return {
    cause: name,
    about,
    when: describeWhen(event),
    price: amount > 0 ? formatMoney(amount, group.currency) : 'Free',
    venue: !atHome || hasPlace ? { atHome, place, directions } : null,
    state: stateOf(event, open, group.today),
    hasRoomForTable: open >= 4,
    paying: Object.entries({ 'One place': amount, 'A table of four': 4 * amount })
      .map(([what, sum]) => ({ label: `${what}: ${formatMoney(sum, group.currency)}`, ways: waysFor(sum) }))
      .filter(({ ways }) => ways.length > 0),
    booking:
      tickets.length === 0
        ? null
        : {
            party,
            size: tickets.length,
            hasBooker: (await findBooker(db(), { groupId, id }, party)) !== null,
            isWaiting,
            owed: owed > 0 ? formatMoney(owed, group.currency) : null,
            ways: waysFor(owed),
          },
  }
}

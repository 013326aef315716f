import { db } from '@/lib/base/db/client'
import { formatMoney } from '@/lib/base/text/money'
import { outstanding } from '@/lib/bunco/kitty'
import { sumOf } from '@/lib/bunco/sum'
import { holderProofAt, type LinkProof, type NightAccess } from '@/lib/core/access/access'
import { readLink } from '@/lib/core/links/make-link'
import type { OpenedLink } from '@/lib/core/links/open-link'
import { isStillToPlay, type NightRecord, type Venue } from '@/lib/core/records/night'
import { isOver } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { storedPayNames } from '@/lib/core/records/stored-json'
import { describeWhen } from '@/lib/core/words/nights'
import { linesSettled } from '@/lib/features/kitty/books'
import { readFunds } from '@/lib/features/kitty/funds'
import { waysToPay, type WayToPay } from '@/lib/features/paying/apps'
import { signUpPath } from '@/lib/web/paths'
import { findBooker } from './booker'
import { countPlaces, type Places } from './places'

export async function findSignUpPath({
  nightId,
}: NightAccess<'see-invitation' | 'run-night'> | LinkProof<'answer-invite'>): Promise<string | null> {
  const link = await readLink(db(), 'sign-up', nightId)
  return link && signUpPath(link.token)
}

export function findOwnTicket({
  groupId,
  nightId,
  playerId,
}: NightAccess<'answer-for-herself'>): Promise<{ waiting: boolean } | null> {
  return db().ticket.findFirst({
    where: { groupId, nightId, playerId: playerId ?? '' },
    select: { waiting: true },
  })
}

/** One sign-up, as its own maker sees it. It has no names, which could give away that another guest has the same. */
export type Receipt = {
  party: string
  size: number
  /** Whoever booked is still one of them. */
  hasBooker: boolean
  isWaiting: boolean
  owed: string | null
  ways: WayToPay[]
}

/** All that the public page may say. It has nothing of the group, and no other guest. */
export type FrontDoor = {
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
  receipt: Receipt | null
}

export async function findFrontDoor(link: OpenedLink<'sign-up'>, party = ''): Promise<FrontDoor | null> {
  const access = holderProofAt(link, null, null)
  const { group, nightId } = access
  const [[night], [fund], tickets] = await Promise.all([
    readNights(db(), group, { ids: [nightId] }, { withPlay: false }),
    readFunds(db(), access, { nightId }),
    db().ticket.findMany({ where: { groupId: group.id, nightId, party } }),
  ])
  if (!night || !fund) return null
  const { name, about, amount, places, collectorId } = fund.collection
  const collector = await db().player.findFirst({ where: { groupId: group.id, id: collectorId ?? '' } })
  const waysFor = (sum: number): WayToPay[] =>
    sum > 0 ? waysToPay(storedPayNames.parse(collector?.payNames ?? {}), sum, group.currency, name) : []
  const owed = sumOf(
    tickets.flatMap(({ playerId }) => linesSettled(fund.book, 'buy-ins', playerId)),
    outstanding,
  )
  const { open } = await countPlaces(db(), night, places)
  const isWaiting = tickets.some((ticket) => ticket.waiting)
  const hasPlace = tickets.length > 0 && !isWaiting && !isOver(night, group)
  const { atHome, place, directions, status } = night
  return {
    cause: name,
    about,
    when: describeWhen(night),
    price: amount > 0 ? formatMoney(amount, group.currency) : 'Free',
    venue: !atHome || hasPlace ? { atHome, place, directions } : null,
    state:
      status === 'cancelled'
        ? status
        : !isStillToPlay(night, group.today)
          ? 'over'
          : open > 0
            ? 'open'
            : 'full',
    hasRoomForTable: open >= 4,
    paying: Object.entries({ 'One place': amount, 'A table of four': 4 * amount })
      .map(([what, sum]) => ({ label: `${what}: ${formatMoney(sum, group.currency)}`, ways: waysFor(sum) }))
      .filter(({ ways }) => ways.length > 0),
    receipt:
      tickets.length === 0
        ? null
        : {
            party,
            size: tickets.length,
            hasBooker: (await findBooker(db(), night, party)) !== null,
            isWaiting,
            owed: owed > 0 ? formatMoney(owed, group.currency) : null,
            ways: waysFor(owed),
          },
  }
}

export type SignUps = Places & { cause: string; amount: number; places: number }

export async function findSignUps(
  { groupId, nightId }: NightAccess<'work-the-door'>,
  night: NightRecord,
): Promise<SignUps | null> {
  const fundraiser = await db().collection.findFirst({ where: { groupId, nightId } })
  if (!fundraiser) return null
  const { name: cause, amount, places } = fundraiser
  return { cause, amount, places, ...(await countPlaces(db(), night, places)) }
}

import { db, type Transaction } from '@/lib/base/db/client'
import { fromDateColumn, toDateColumn } from '@/lib/base/db/dates'
import { LIMITS } from '@/lib/base/settings/limits'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Access, LinkProof, NightAccess, Proof } from '@/lib/core/access/access'
import type { LinkGrant } from '@/lib/core/access/grants'
import { KINDS, type LinkKind } from '@/lib/core/links/kinds'
import { linkFor, slotOn } from '@/lib/core/links/make-link'
import { toSendByHand } from '@/lib/core/outbox/outbox'
import { readReachable } from '@/lib/core/outbox/reach'
import {
  type NightSummary,
  SUMMARY_FIELDS,
  toNightSummary,
  UNFINISHED,
} from '@/lib/core/records/night-summary'
import { HOLDS_TOTALS } from '@/lib/core/records/season-totals'

export type SubRecord = Person & {
  phone: string | null
  email: string | null
  byPhone: boolean
  askOrder: number | null
  nights: number
  lastPlayed: string | null
}

/** In the group's order of asking, and otherwise those who play most first. */
export async function readSubs(client: Transaction, groupId: string): Promise<SubRecord[]> {
  const subs = await client.player.findMany({
    where: { groupId, role: 'sub', retiredAt: null },
    select: {
      id: true,
      name: true,
      phone: true,
      email: true,
      byPhone: true,
      askOrder: true,
      attendees: {
        where: {
          playing: true,
          night: { status: 'closed', OR: [{ roundsPlayed: null }, { NOT: HOLDS_TOTALS }] },
        },
        select: { night: { select: { date: true } } },
      },
    },
  })
  return subs
    .map(({ attendees, ...sub }) => ({
      ...sub,
      nights: attendees.length,
      lastPlayed:
        attendees
          .map(({ night }) => fromDateColumn(night.date))
          .sort()
          .at(-1) ?? null,
    }))
    .sort(
      (one, other) =>
        (one.askOrder ?? LIMITS.playersInGroup) - (other.askOrder ?? LIMITS.playersInGroup) ||
        other.nights - one.nights ||
        byName(one, other),
    )
}

export function listSubs(access: Access<'find-subs' | 'see-group'>): Promise<SubRecord[]> {
  return readSubs(db(), access.groupId)
}

/** The invitation gives nobody's number or e-mail, and says nothing of other nights. */
export async function listSubNames(access: Proof<'answer-invitation'>): Promise<Person[]> {
  return (await readSubs(db(), access.groupId)).map(({ id, name }) => ({ id, name }))
}

/** Her own copy of a request's link, for passing on. It gives no more than the link that she came by. */
export async function requestToken(
  client: Transaction,
  access: Proof,
  request: { id: string; nightId: string },
): Promise<string> {
  const { groupId, linkId: parentId, via } = access
  const kind = via === 'own-invitation' || via === 'open-sub-request' ? 'open-sub-request' : 'sub-request'
  const slot = slotOn(access, request.id)
  return (await linkFor(client, kind, { groupId, parentId, nightId: request.nightId, slot })).token
}

export type SubFinder = NightAccess<'find-subs'> | LinkProof<'answer-invitation'>

/** `bySite` are those of `asked` whom the site asks by itself. A phone that only picked a name gets no token, with which it could take the seat. */
export type SentRequest = { token: string | null; asked: string[]; bySite: string[] }

/** The first open request for this member, or with null, for filling up the tables. */
export async function findOpenRequest(
  access: SubFinder,
  forPlayerId: string | null,
): Promise<SentRequest | null> {
  const { groupId, nightId } = access
  const request = await db().subRequest.findFirst({
    where: { groupId, nightId, forPlayerId, attendee: null },
    include: { asks: true },
    orderBy: { id: 'asc' },
  })
  if (!request) return null
  const asked = request.asks.map(({ playerId }) => playerId)
  const reachable = await readReachable(db(), groupId)
  const failed = await db().notice.findMany({
    where: { groupId, nightId, kind: 'sub-asked', ...toSendByHand(), failure: { not: null } },
  })
  return {
    token: access.isClaim ? null : await requestToken(db(), access, request),
    asked,
    bySite: asked.filter((id) => reachable.has(id) && !failed.some(({ playerId }) => playerId === id)),
  }
}

export type SubWanted = { token: string; forPlayer: Person | null; night: NightSummary }

/** One for each night that she has been asked to and has not answered. */
export async function requestsSentTo(access: Access<'choose-own-reminders'>): Promise<SubWanted[]> {
  const { group, playerId } = access
  const hers = { playerId: playerId ?? '' }
  const rows = await db().subRequest.findMany({
    where: {
      asks: { some: { ...hers, askedAt: { not: null } } },
      groupId: group.id,
      attendee: null,
      night: {
        date: { gte: toDateColumn(group.today) },
        status: { in: UNFINISHED },
        attendees: { none: hers },
      },
    },
    select: {
      id: true,
      nightId: true,
      forPlayer: { select: PERSON_FIELDS },
      night: { select: SUMMARY_FIELDS },
    },
    orderBy: [{ night: { date: 'asc' } }, { id: 'asc' }],
  })
  const firsts = rows.filter((row, index) => rows[index - 1]?.nightId !== row.nightId)
  return Promise.all(
    firsts.map(async (row) => ({
      forPlayer: row.forPlayer,
      token: await requestToken(db(), access, row),
      night: toNightSummary(row.night, group),
    })),
  )
}

/** Whom a sub's texts are for: the hostess, and the member whose seat it is. */
export async function readSubsContacts(
  night: NightSummary,
  forPlayer: Person | null,
): Promise<(Person & { phone: string | null; byPhone: boolean })[]> {
  const ids = [forPlayer?.id ?? '', night.hosts[0]?.id ?? '']
  const players = await db().player.findMany({
    where: { groupId: night.groupId, id: { in: ids } },
    select: { ...PERSON_FIELDS, phone: true, byPhone: true },
  })
  return players.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
}

/** With no `sub`, the seat has been given up by `givenUpBy` and is open again. */
export type SeatNews = { night: NightSummary; forPlayer: Person | null; sub?: string; givenUpBy?: string }

/** For her own seat, and for every seat at the nights that she hosts, until they are played. */
export async function listSeatNews({ group, playerId }: Access<'see-group'>): Promise<SeatNews[]> {
  if (playerId === null) return []
  const night = {
    date: { gte: toDateColumn(group.today) },
    status: { in: UNFINISHED },
    scoringStartedAt: null,
  }
  const concernsHer = {
    groupId: group.id,
    night,
    OR: [{ forPlayerId: playerId }, { night: { hosts: { some: { playerId } } } }],
  }
  const select = { forPlayer: { select: PERSON_FIELDS }, night: { select: SUMMARY_FIELDS } }
  const [taken, givenUp] = await Promise.all([
    db().attendee.findMany({
      where: { ...concernsHer, playing: true, role: 'sub' },
      select: { ...select, player: { select: PERSON_FIELDS } },
    }),
    db().subRequest.findMany({
      where: { ...concernsHer, attendee: null, givenUpBy: { not: '' } },
      select: { ...select, givenUpBy: true },
    }),
  ])
  return [...givenUp, ...taken.map(({ player, ...seat }) => ({ ...seat, sub: player.name }))].map((news) => ({
    ...news,
    night: toNightSummary(news.night, group),
  }))
}

/** For the site's own notices: the first open seat at a night that she has been asked to fill. */
export function readSeatOfferedTo(
  playerId: string,
  nightId: string,
): Promise<{ id: string; forPlayer: Person | null } | null> {
  return db().subRequest.findFirst({
    where: { nightId, attendee: null, asks: { some: { playerId, askedAt: { not: null } } } },
    select: { id: true, forPlayer: { select: PERSON_FIELDS } },
    orderBy: { id: 'asc' },
  })
}

/** For a browser that opens nothing any more: whether it once had a sub's seat. */
export async function hadSeat(passes: LinkGrant[]): Promise<boolean> {
  const links = await db().link.findMany({ where: { token: { in: passes.map(({ token }) => token) } } })
  return links.some(({ via, kind }) => KINDS[(via ?? kind) as LinkKind].rights.includes('answer-sub-request'))
}

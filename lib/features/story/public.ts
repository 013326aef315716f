import { db, type Transaction } from '@/lib/base/db/client'
import type { Looks } from '@/lib/base/text/faces'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import { publicFace, publicNames } from '@/lib/base/text/public-names'
import type { RankColumn, Standing } from '@/lib/bunco/standings'
import type { Access } from '@/lib/core/access/access'
import { readLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import type { GroupRecord } from '@/lib/core/records/group'
import { type NightRecord, playersAt } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { type Named, nightsOfSeason, type Progress, progressOf } from '@/lib/core/records/season-result'
import { onRoster } from '@/lib/core/roster/queries'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { publicPrizeName } from '@/lib/features/prizes/words'
import { readStandings, type SeasonStandings } from '@/lib/features/standings/queries'

/** All that the public link may show. Nothing else about the group leaves this file. */
export type PublicStandings = {
  group: string
  season?: Progress & { name: string; rankBy: RankColumn; withoutWins: number }
  members: (Named<Standing> & { face: Looks })[]
  lastNight?: { date: string; prizes: { name: string; winners: string }[] }
}

/** The season and the night that the page shows, and everyone in them. */
export async function readPublicResults(
  group: GroupRecord,
): Promise<{ standings?: SeasonStandings; night?: NightRecord; playerIds: string[] }> {
  const standings = await readStandings(group)
  const date = standings?.played.at(-1)?.date
  if (!standings || !date) return { playerIds: [] }
  const night = (await readNights(db(), group, nightsOfSeason({ from: date, to: date }))).at(-1)
  const playerIds = [
    ...[...standings.members, ...standings.subs].map(({ player }) => player),
    ...(night ? playersAt(night) : []).map(({ id }) => id),
  ]
  return { standings, night, playerIds }
}

/** `usual` is worked out from her name. It is what is `shown`, unless an organizer has chosen a `publicName`. */
export type PublicPerson = Person & { publicName: string | null; usual: string; shown: string }

/** These players, and the rest of the roster, who may be on the page after the next night. */
export async function readPublicPeople(
  client: Transaction,
  groupId: string,
  playerIds: string[],
): Promise<PublicPerson[]> {
  const players = await client.player.findMany({
    where: { groupId, OR: [{ id: { in: playerIds } }, { ...onRoster(groupId), retiredAt: null }] },
    select: { ...PERSON_FIELDS, publicName: true },
  })
  const usualFor = publicNames(players)
  return players.sort(byName).map((player) => {
    const usual = usualFor(player.id)
    return { ...player, usual, shown: player.publicName ?? usual }
  })
}

export async function findPublicStandings(token: string): Promise<PublicStandings | null> {
  const { group } = (await openLink(token, 'see-standings')) ?? {}
  if (!group) return null
  const { standings, night, playerIds } = await readPublicResults(group)
  if (!standings || !night) return { group: group.name, members: [] }
  const people = new Map((await readPublicPeople(db(), group.id, playerIds)).map((one) => [one.id, one]))
  const nameOf = (id: string): string => people.get(id)?.shown ?? 'Someone'
  const prizes = wonPrizes(night, nameOf).map(({ prize, winners }, index, won) => ({
    winners,
    name: publicPrizeName(
      prize.category,
      won.findIndex((other) => other.prize.category === prize.category) < index,
    ),
  }))
  return {
    group: group.name,
    season: {
      name: standings.season.name,
      rankBy: standings.season.rankBy,
      ...progressOf(standings),
      withoutWins: standings.withoutWins.length,
    },
    members: standings.members.map((member, index) => ({
      ...member,
      player: `${index}`,
      name: nameOf(member.player),
      face: publicFace(member.name, people.get(member.player)?.publicName),
    })),
    lastNight: { date: night.date, prizes },
  }
}

export async function publicToken({ groupId }: Access<'manage-group'>): Promise<string | null> {
  return (await readLink(db(), 'standings', groupId))?.token ?? null
}

export async function listPublicPeople({ group }: Access<'manage-group'>): Promise<PublicPerson[]> {
  return readPublicPeople(db(), group.id, (await readPublicResults(group)).playerIds)
}

import { db } from '@/lib/base/db/client'
import type { Looks } from '@/lib/base/text/faces'
import { publicFace, publicNames } from '@/lib/base/text/public-names'
import { type RankColumn, type Standing } from '@/lib/bunco/standings'
import type { Access } from '@/lib/core/access/access'
import { GROUP_FIELDS, toGroupRecord } from '@/lib/core/records/group'
import { playersAt } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'
import { type Named, nightsOfSeason } from '@/lib/core/records/season-result'
import { wonPrizes } from '@/lib/features/prizes/handouts'
import { publicPrizeName } from '@/lib/features/prizes/words'
import { readStandings } from '@/lib/features/standings/queries'

/** All that the public link may show. Nothing else about the group leaves this file. */
export type PublicStandings = {
  group: string
  season?: { name: string; rankBy: RankColumn; nights: number; withoutWins: number }
  members: (Named<Standing> & { face: Looks })[]
  lastNight?: { date: string; prizes: { name: string; winners: string }[] }
}

export async function findPublicStandings(token: string): Promise<PublicStandings | null> {
  const row = await db().group.findUnique({ where: { publicToken: token }, select: GROUP_FIELDS })
  if (!row) return null
  const group = toGroupRecord(row)
  const standings = await readStandings(group)
  const date = standings?.played.at(-1)?.date
  if (!standings || !date) return { group: group.name, members: [] }
  const night = (await readNights(db(), group, nightsOfSeason({ from: date, to: date }))).at(-1)
  const nameOf = publicNames(
    [...standings.members, ...standings.subs]
      .map(({ player, name }) => ({ id: player, name }))
      .concat(night ? playersAt(night) : []),
  )
  const prizes = (night ? wonPrizes(night, nameOf) : []).map(({ prize, winners }, index, won) => ({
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
      nights: standings.nights,
      withoutWins: standings.withoutWins.length,
    },
    members: standings.members.map((member, index) => ({
      ...member,
      player: `${index}`,
      name: nameOf(member.player),
      face: publicFace(member.name),
    })),
    lastNight: { date, prizes },
  }
}

export async function publicToken({ groupId }: Access<'manage-group'>): Promise<string | null> {
  return (await db().group.findUniqueOrThrow({ where: { id: groupId }, select: { publicToken: true } }))
    .publicToken
}

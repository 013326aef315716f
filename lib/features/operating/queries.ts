import { inHours } from '@/lib/base/clock'
import { db } from '@/lib/base/db/client'
import type { Prisma, Way } from '@/lib/base/generated/client'
import type { Operator } from '@/lib/core/access/access'

// All that the operator is shown: counts, and the names of groups and organizers. No player's name or detail is read here.

const LISTED = 20

/** The words of a failure name its player, so failures are only counted. */
function failedLately(): Prisma.NoticeWhereInput {
  return { failure: { not: null }, doneAt: null, createdAt: { gt: inHours(-7 * 24) } }
}

export type SiteCounts = {
  accounts: number
  groups: number
  players: number
  nights: number
  storedKb: number
  failures: { way: Way | null; count: number }[]
}

export async function countSite(_operator: Operator): Promise<SiteCounts> {
  const [accounts, groups, players, nights, failures] = await Promise.all([
    db().account.count(),
    db().group.aggregate({ _count: true, _sum: { storedKb: true } }),
    db().player.count(),
    db().night.count(),
    db().notice.groupBy({ by: 'way', where: failedLately(), _count: true }),
  ])
  return {
    accounts,
    groups: groups._count,
    players,
    nights,
    storedKb: groups._sum.storedKb ?? 0,
    failures: failures.map(({ way, _count: count }) => ({ way, count })),
  }
}

export type GroupLine = {
  id: string
  name: string
  suspended: boolean
  storedKb: number
  organizers: string[]
  players: number
  nights: number
  notices: number
  failures: number
}

function containing(search: string): Prisma.StringFilter {
  return { contains: search.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' }
}

/** The suspended first, and then the largest. */
export async function findGroups(_operator: Operator, search: string): Promise<GroupLine[]> {
  const groups = await db().group.findMany({
    where: {
      OR: [
        { name: containing(search) },
        { organizers: { some: { account: { email: containing(search) } } } },
      ],
    },
    select: {
      id: true,
      name: true,
      suspended: true,
      storedKb: true,
      organizers: { select: { account: { select: { email: true } } } },
      _count: {
        select: { players: true, nights: true, notices: { where: { sentAt: { gt: inHours(-7 * 24) } } } },
      },
    },
    orderBy: [{ suspended: 'desc' }, { storedKb: 'desc' }, { id: 'asc' }],
    take: LISTED,
  })
  const failures = await db().notice.groupBy({
    by: 'groupId',
    where: { ...failedLately(), groupId: { in: groups.map(({ id }) => id) } },
    _count: true,
  })
  return groups.map(({ organizers, _count, ...group }) => ({
    ...group,
    ..._count,
    organizers: organizers.map(({ account }) => account.email),
    failures: failures.find(({ groupId }) => groupId === group.id)?._count ?? 0,
  }))
}

export type AccountLine = {
  id: string
  name: string
  email: string
  confirmed: boolean
  suspended: boolean
  groups: number
}

/** Everyone but the operator: the suspended first, and then the newest. */
export async function findAccounts({ id }: Operator, search: string): Promise<AccountLine[]> {
  const accounts = await db().account.findMany({
    where: { id: { not: id }, OR: [{ name: containing(search) }, { email: containing(search) }] },
    select: {
      id: true,
      name: true,
      email: true,
      confirmed: true,
      suspended: true,
      _count: { select: { organizes: true } },
    },
    orderBy: [{ suspended: 'desc' }, { createdAt: 'desc' }],
    take: LISTED,
  })
  return accounts.map(({ _count, ...account }) => ({ ...account, groups: _count.organizes }))
}

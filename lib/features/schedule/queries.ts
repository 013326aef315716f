import { db, type Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { byName, type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import { addDays, daysFromBirthday, type Pattern } from '@/lib/bunco/dates'
import type { Access, NightAccess, Proof } from '@/lib/core/access/access'
import { groupLink, personalLink, signLink } from '@/lib/core/links/make-link'
import { type OpenedLink, openLink } from '@/lib/core/links/open-link'
import type { GroupRecord } from '@/lib/core/records/group'
import { traitsOf } from '@/lib/core/records/night-kinds'
import {
  isAhead,
  type NightSummary,
  readSummaries,
  SUMMARY_FIELDS,
  toNightSummary,
  UNFINISHED,
} from '@/lib/core/records/night-summary'
import { storedPattern } from '@/lib/core/records/stored-json'

export type Preparations = {
  dishes: (Person & { broughtBy: Person | null })[]
  /** The members whose birthday is near the night. */
  birthdays: (Person & { birthday: string })[]
  kitHolder: Person | null
  /** The following night, whose hostess takes the kit home from this one. */
  next: NightSummary | undefined
}

/** Half a month, so that a monthly group misses nobody. */
const BIRTHDAY_WITHIN_DAYS = 17

export async function findPreparations({
  group,
  groupId,
  nightId,
}: NightAccess<'see-invitation'>): Promise<Preparations> {
  const [dishes, kitHolder, ahead, members] = await Promise.all([
    db().dish.findMany({
      where: { groupId, nightId },
      select: { ...PERSON_FIELDS, broughtBy: { select: PERSON_FIELDS } },
      orderBy: { id: 'asc' },
    }),
    db().player.findFirst({ where: { groupId, hasKit: true, retiredAt: null }, select: PERSON_FIELDS }),
    readSummaries(db(), group, { date: { gte: toDateColumn(group.today) }, status: { in: UNFINISHED } }),
    db().player.findMany({
      where: { groupId, role: 'member', retiredAt: null, birthday: { not: null } },
      orderBy: { birthday: 'asc' },
    }),
  ])
  const at = ahead.findIndex(({ id }) => id === nightId)
  const isNear = (birthday: string): boolean =>
    daysFromBirthday(ahead[at]?.date ?? group.today, birthday) <= BIRTHDAY_WITHIN_DAYS
  return {
    dishes,
    birthdays: members.flatMap(({ id, name, birthday }) =>
      birthday && isNear(birthday) ? { id, name, birthday } : [],
    ),
    kitHolder,
    next: ahead.slice(at + 1).find((each) => traitsOf(each).hasGame),
  }
}

export type RotaMember = Person & Pick<Player, 'excused' | 'blockedMonths' | 'wishedMonths'>

export function readRotaMembers(client: Transaction, groupId: string): Promise<RotaMember[]> {
  return client.player.findMany({
    where: { groupId, role: 'member', retiredAt: null },
    select: { id: true, name: true, excused: true, blockedMonths: true, wishedMonths: true },
  })
}

export async function listRotaMembers({
  groupId,
}: Proof<'see-group' | 'give-wishes'>): Promise<RotaMember[]> {
  return (await readRotaMembers(db(), groupId)).sort(byName)
}

export async function readPattern(client: Transaction, id: string): Promise<Pattern | null> {
  const { pattern } = await client.group.findUniqueOrThrow({ where: { id }, select: { pattern: true } })
  return storedPattern.nullable().parse(pattern)
}

export function lastPattern({ groupId }: Access<'manage-group'>): Promise<Pattern | null> {
  return readPattern(db(), groupId)
}

export type SwapRecord = { id: string; offered: NightSummary; asked: NightSummary }

export async function readSwaps(
  client: Transaction,
  group: GroupRecord,
  where: Prisma.SwapWhereInput = {},
): Promise<SwapRecord[]> {
  const night = { select: SUMMARY_FIELDS }
  const rows = await client.swap.findMany({
    where: { ...where, groupId: group.id },
    select: { id: true, offered: night, asked: night },
  })
  return rows
    .map(({ id, offered, asked }) => ({
      id,
      offered: toNightSummary(offered, group),
      asked: toNightSummary(asked, group),
    }))
    .filter(({ offered, asked }) => isAhead(offered, group.today) && isAhead(asked, group.today))
}

export function listSwaps({ group }: Access<'see-group'>): Promise<SwapRecord[]> {
  return readSwaps(db(), group)
}

/** The link's night is the one that is asked for. */
export async function findLinkedSwap(
  token: string,
): Promise<{ link: OpenedLink<'see-swap'>; swap: SwapRecord } | null> {
  const link = await openLink(token, 'see-swap')
  const [swap] = link ? await readSwaps(db(), link.group, { id: link.subject }) : []
  return link && swap ? { link: { ...link, nightId: swap.asked.id }, swap } : null
}

export async function swapOfferToken({ id, offered: { groupId, hosts } }: SwapRecord): Promise<string> {
  return signLink('swap-offer', await personalLink(db(), { groupId, id: hosts[0]?.id ?? '' }), id)
}

const WISHES_LINK_DAYS = 30

export async function wishesToken({ group }: Access<'manage-group'>): Promise<string> {
  return signLink('wishes', await groupLink(db(), group.id), group.id, addDays(group.today, WISHES_LINK_DAYS))
}

export function nightsToHost(nights: NightSummary[], today: string): NightSummary[] {
  return nights.filter((night) => isAhead(night, today) && traitsOf(night).hasHostess)
}

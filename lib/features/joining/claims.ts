// The phones that are waiting to be let in, and who may answer each.
import { DAY_MS, nowMs } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import type { Link, LinkWrite } from '@/lib/base/generated/client'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { answerField, readAnswer } from '@/lib/core/changes/answers'
import { wroteLast } from '@/lib/core/links/link-writes'
import { openGroupAddress } from '@/lib/core/links/open-link'
import type { GroupRecord } from '@/lib/core/records/group'
import { isHostess, type NightSummary, readSummaries } from '@/lib/core/records/night-summary'
import { readWhoIsIn } from '@/lib/core/roster/queries'

const ASKING_DAYS = 14

/** `player` is null for a name that is not on the list. `nights` are all those that it has answered for or asked from. */
export type WaitingPhone = Link & { player: Person | null; askedAt: Date; nights: NightSummary[] }

function nightIdsOf({ nightId, writes }: Link & { writes: LinkWrite[] }): string[] {
  return [...(nightId ? [nightId] : []), ...writes.map(({ rowId }) => rowId)]
}

/** A claim stays in view for two weeks from when it last asked, and until the last of its nights. */
export async function readWaiting(client: Transaction, group: GroupRecord): Promise<WaitingPhone[]> {
  const lately = new Date(nowMs() - ASKING_DAYS * DAY_MS)
  const phones = await client.link.findMany({
    where: {
      groupId: group.id,
      status: 'claim',
      OR: [{ usedAt: { gt: lately } }, { nightId: { not: null } }],
    },
    include: { player: { select: PERSON_FIELDS }, writes: { where: { thing: 'seat' } } },
    orderBy: { id: 'asc' },
  })
  const ids = phones.flatMap(nightIdsOf)
  const nights = ids.length > 0 ? await readSummaries(client, group, { id: { in: ids } }) : []
  return phones
    .map((phone) => ({
      ...phone,
      askedAt: phone.usedAt ?? phone.createdAt,
      nights: nights.filter(({ id }) => nightIdsOf(phone).includes(id)),
    }))
    .filter(({ askedAt, nights }) => askedAt > lately || nights.some(({ date }) => date >= group.today))
}

/** Nobody has answered it, and nobody is shown it any more. */
export async function hasLapsed({ id, groupId, status }: Link): Promise<boolean> {
  const address = status === 'claim' && groupId ? await openGroupAddress(groupId) : null
  return address !== null && (await readWaiting(db(), address.group)).every((phone) => phone.id !== id)
}

export type Confirmer = Access<'manage-group' | 'choose-own-reminders'>

/** An organizer answers them all. Anyone else answers those in her own name, and those who answered for her night. */
export function mayConfirm({ accountId, playerId }: Confirmer, { player, nights }: WaitingPhone): boolean {
  if (accountId !== null) return true
  return player?.id === playerId || nights.some((night) => isHostess(night, playerId))
}

type GivenAnswer = { date: string; coming: boolean }

export type Claim = WaitingPhone & {
  /** Only those that still stand as this phone gave them, since what the real player said would vouch for it. */
  answers: GivenAnswer[]
  /** The date of a night of her own that she asked from. */
  hostsOn?: string
  /** Another phone has the same name. */
  otherPhone?: 'in' | 'asking'
}

async function answersGivenBy(
  { id: linkId, player }: WaitingPhone,
  nights: NightSummary[],
): Promise<GivenAnswer[]> {
  const answers: GivenAnswer[] = []
  if (!player) return answers
  for (const night of nights) {
    const writer = { groupId: night.groupId, linkId }
    const isItsOwn = await wroteLast(db(), writer, 'seat', night.id, answerField(night, player.id))
    const said = isItsOwn && (await readAnswer(db(), night, player.id))
    if (said) answers.push({ date: night.date, coming: said.coming })
  }
  return answers
}

export async function listClaims(access: Confirmer): Promise<Claim[]> {
  const waiting = await readWaiting(db(), access.group)
  const hers = waiting.filter((phone) => mayConfirm(access, phone))
  const roster = hers.length > 0 ? await readWhoIsIn(db(), access.groupId) : []
  return Promise.all(
    hers.map(async (phone) => {
      const { playerId } = phone
      const ahead = phone.nights.filter(
        ({ date, status }) => date >= access.group.today && status !== 'cancelled',
      )
      const isIn = roster.some((player) => player.id === playerId && player.isIn)
      const hasRival = playerId && waiting.some((other) => other !== phone && other.playerId === playerId)
      return {
        ...phone,
        answers: await answersGivenBy(phone, ahead),
        hostsOn: ahead.find((night) => isHostess(night, playerId))?.date,
        otherPhone: hasRival ? 'asking' : isIn ? 'in' : undefined,
      }
    }),
  )
}

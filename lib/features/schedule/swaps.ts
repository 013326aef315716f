import { inHours } from '@/lib/base/clock'
import { db, type Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { formatDate } from '@/lib/base/text/dates'
import {
  type Access,
  type LinkProof,
  type NightAccess,
  type NightProof,
  reachingNight,
} from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNightAndGroup, lockNight } from '@/lib/core/changes/change-night'
import { reviseNight } from '@/lib/core/changes/revise-night'
import { type Change, recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { postToPlayers } from '@/lib/core/outbox/outbox'
import type { NightRecord } from '@/lib/core/records/night'
import { canSwap, isAhead, isHostess, type NightSummary, UNFINISHED } from '@/lib/core/records/night-summary'
import { withConsequences } from '@/lib/features/consequences/consequences'
import { readSwaps, type SwapRecord } from './queries'

function requireSwappable({ group }: NightProof, night: NightRecord, other: NightRecord): void {
  if (!canSwap(night, other, group.today))
    throw new Refusal('too-late', 'Those two nights can’t be swapped any more.')
}

async function exchangeHostesses(
  tx: Transaction,
  access: NightProof,
  night: NightRecord,
  other: NightRecord,
): Promise<void> {
  requireSwappable(access, night, other)
  const question = {
    title: 'Swap these two nights?',
    yes: 'Yes, swap them',
    nightIds: [night.id, other.id],
  }
  await withConsequences(tx, access, question, async () => {
    for (const [to, from] of [
      [night, other],
      [other, night],
    ] as const) {
      // Her home, the way to its door and her theme go with her. A hall and the notes stay with the date.
      const { theme, cover, hosts } = from
      const hers = to.atHome && from.atHome && { directions: from.directions }
      await reviseNight(tx, access, to, { hostIds: hosts.map(({ id }) => id), theme, cover, ...hers })
    }
  })
}

/** For two hostesses who have settled it between them. An offer of this swap counts as answered. */
export function recordSwap(
  organizer: Access<'manage-group'>,
  nightId: string,
  otherNightId: string,
): Promise<void> {
  return changeGroup(organizer, async (tx) => {
    const access = reachingNight(organizer, nightId)
    const night = await lockNight(tx, access)
    const other = await lockNight(tx, reachingNight(organizer, otherNightId))
    const both = { in: [nightId, otherNightId] }
    await tx.swap.deleteMany({ where: { groupId: night.groupId, offeredNightId: both, askedNightId: both } })
    await exchangeHostesses(tx, access, night, other)
  })
}

export function createSwap(access: NightAccess<'run-night'>, askedNightId: string): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const asked = await lockNight(tx, reachingNight(access, askedNightId))
    requireSwappable(access, night, asked)
    const [swap] = await tx.swap.createManyAndReturn({
      data: { groupId: night.groupId, offeredNightId: night.id, askedNightId },
      skipDuplicates: true,
    })
    if (!swap) return
    await noteWrite(tx, access, 'swap', swap.id)

    await recordHistory(tx, access, {
      subject: 'Swap',
      after: `offered to ${asked.hosts[0]?.name}, for ${formatDate(asked.date, 'short')}`,
    })
    await postToPlayers(tx, access, night, asked.hosts.slice(0, 1), { kind: 'swap-asked', swapId: swap.id })
  })
}

/** Either hostess may call it off, and only the one who was asked may accept. Answers with the other night's id. */
export function settleSwap(
  access: NightAccess<'run-night'> | LinkProof<'see-swap'>,
  swapId: string,
  accept: boolean,
): Promise<string> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const [swap] = await readSwaps(tx, access.group, { id: swapId })
    const isAsked = swap?.asked.id === night.id
    if (!swap || !(isAsked || (swap.offered.id === night.id && !accept)))
      throw new Refusal('gone', 'That swap is no longer on offer.')
    const other = await lockNight(tx, reachingNight(access, (isAsked ? swap.offered : swap.asked).id))
    // Deleted first, or the exchange would list this offer among those that it withdraws.
    await tx.swap.delete({ where: { id: swapId } })

    if (accept) {
      await exchangeHostesses(tx, access, night, other)
      await recordHistory(tx, access, swapAnswered(swap, 'accepted'))
    } else if (isAsked) {
      await recordHistory(tx, reachingNight(access, other.id), swapAnswered(swap, 'declined'))
      await postToPlayers(tx, access, other, other.hosts.slice(0, 1), {
        kind: 'swap-declined',
        otherNightId: night.id,
      })
    } else await recordHistory(tx, access, { subject: 'Swap', after: 'withdrawn' })
    return other.id
  })
}

const SHOWN_FOR_DAYS = 14
const SWAP_WITH = 'Swap with '

/** An answered offer is deleted, so this entry, on the night that the offering hostess ends up with, is its only record. */
function swapAnswered({ offered, asked }: SwapRecord, after: 'accepted' | 'declined'): Change {
  return { subject: `${SWAP_WITH}${asked.hosts[0]?.name}`, aboutId: offered.hosts[0]?.id, after }
}

/** `hers` is the night that the offering hostess now has, and `who` the hostess who answered. */
export type SwapAnswer = { accepted: boolean; hers: NightSummary; who: string }

/** The latest answer to an offer of hers. */
export async function findSwapAnswer(
  { group, groupId, playerId }: Access<'see-group'>,
  nights: NightSummary[],
): Promise<SwapAnswer | undefined> {
  const hosting = nights.filter((night) => isHostess(night, playerId) && isAhead(night, group.today))
  const entry = await db().historyEntry.findFirst({
    where: {
      groupId,
      nightId: { in: hosting.map(({ id }) => id) },
      aboutId: playerId,
      subject: { startsWith: SWAP_WITH },
      at: { gt: inHours(-24 * SHOWN_FOR_DAYS) },
    },
    orderBy: { id: 'desc' },
  })
  const hers = hosting.find(({ id }) => id === entry?.nightId)
  return entry && hers
    ? { accepted: entry.after === 'accepted', hers, who: entry.subject.slice(SWAP_WITH.length) }
    : undefined
}

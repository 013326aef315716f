import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { type Person, PERSON_FIELDS } from '@/lib/base/text/names'
import type { Proof } from '@/lib/core/access/access'
import type { NightRecord } from '@/lib/core/records/night'
import { readNights } from '@/lib/core/records/read-nights'

/** All that hangs on some nights. */
export type Plans = {
  nights: NightRecord[]
  swaps: { id: string; from: string; offered: string; asked: string }[]
  dishes: { id: string; nightId: string; name: string; broughtBy: Person | null }[]
  /** The nights of those who have a fundraiser's place, once for each. */
  places: string[]
  /** The nights that have a message for those who are coming. */
  privateMessages: string[]
  blockedMonths: Map<string, number[]>
}

const LAST_DAY = '9999-12-31'

export async function readPlans(tx: Transaction, { group, groupId }: Proof, ids?: string[]): Promise<Plans> {
  const filter = ids ? { ids } : { dates: { from: group.today, to: LAST_DAY } }
  const nights = await readNights(tx, group, filter, { withPlay: false })
  const nightId = { in: nights.map(({ id }) => id) }
  const swaps = await tx.swap.findMany({
    where: { groupId, OR: [{ offeredNightId: nightId }, { askedNightId: nightId }] },
    include: {
      asked: true,
      offered: { include: { hosts: { where: { lead: true }, include: { player: true } } } },
    },
    orderBy: { id: 'asc' },
  })
  const dishes = await tx.dish.findMany({
    where: { groupId, nightId },
    include: { broughtBy: { select: PERSON_FIELDS } },
    orderBy: { id: 'asc' },
  })
  const tickets = await tx.ticket.findMany({
    where: { groupId, nightId, waiting: false },
    select: { nightId: true },
  })
  const messages = await tx.announcement.findMany({ where: { groupId, nightId, isForAll: false } })
  const hostesses = await tx.player.findMany({ where: { groupId, hosting: { some: { nightId } } } })
  return {
    nights,
    dishes,
    swaps: swaps.map(({ id, offered, asked }) => ({
      id,
      from: offered.hosts[0]?.player.name ?? '',
      offered: fromDateColumn(offered.date),
      asked: fromDateColumn(asked.date),
    })),
    places: tickets.map((ticket) => ticket.nightId),
    privateMessages: messages.map((message) => message.nightId),
    blockedMonths: new Map(hostesses.map(({ id, blockedMonths }) => [id, blockedMonths])),
  }
}

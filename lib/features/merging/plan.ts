import type { Transaction } from '@/lib/base/db/client'
import { fromDateColumn } from '@/lib/base/db/dates'
import { Refusal } from '@/lib/base/errors/refusal'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { formatDate, MONTHS } from '@/lib/base/text/dates'
import { storedPayNames } from '@/lib/core/records/stored-json'
import { phoneKey } from '@/lib/core/roster/duplicates'
import { onRoster } from '@/lib/core/roster/queries'
import type { Pair } from './mentions'

const NIGHT = { select: { id: true, date: true, scoringStartedAt: true } } as const

const WITH_RECORD = {
  organizer: true,
  attendees: { include: { night: NIGHT, _count: { select: { scorecards: true } } } },
  standIns: { select: { night: NIGHT } },
  subRequests: { select: { night: NIGHT } },
  hosting: true,
  _count: { select: { payments: true, claims: true, claimsToSee: true } },
} satisfies Prisma.PlayerInclude

type Listed = Prisma.PlayerGetPayload<{ include: typeof WITH_RECORD }>
type Seat = Listed['attendees'][number]

export type NightRow = { nightId: string; playerId: string }

/** What a merge would do. Where both names are at one night, one of the two rows is spare. */
export type MergePlan = {
  kept: Listed
  gone: Listed
  /** Why they cannot be merged as things stand. */
  obstacles: string[]
  spareSeats: NightRow[]
  spareHosts: NightRow[]
  /** What the kept one takes from the other. */
  gains: Partial<Player>
}

/** It says no more than that she is away, or that she means to come. */
function isSpare({ playing, forPlayerId, requestId, night, _count }: Seat): boolean {
  return _count.scorecards === 0 && !forPlayerId && !requestId && (!playing || !night.scoringStartedAt)
}

function dayOf({ date }: { date: Date }): string {
  return formatDate(fromDateColumn(date), 'short')
}

/** The nights at which one has a sub, or has asked for one, while the other plays or has too. */
function subClashes(one: Listed, other: Listed): string[] {
  const othersNights = new Set(
    [...other.standIns, ...other.subRequests, ...other.attendees.filter(({ playing }) => playing)].map(
      ({ night }) => night.id,
    ),
  )
  return [...one.standIns, ...one.subRequests].flatMap(({ night }) =>
    othersNights.has(night.id)
      ? `On ${dayOf(night)} a sub was wanted for one of them, and the other is down too. Put that night’s players right first.`
      : [],
  )
}

function gainsOf(kept: Player, gone: Player): Partial<Player> {
  const { textNumber, textsAgreedAt, textsStoppedAt } = gone
  const payNames = { ...storedPayNames.parse(gone.payNames), ...storedPayNames.parse(kept.payNames) }
  const both = (field: 'blockedMonths' | 'wishedMonths'): number[] =>
    MONTHS.filter((month) => [kept, gone].some((player) => player[field].includes(month)))
  // She agreed to texts at one number, so they stop if the other one is kept.
  const keepsTexts =
    textNumber && !kept.textNumber && (!kept.phone || phoneKey(kept.phone) === phoneKey(textNumber))
  const blockedMonths = both('blockedMonths')
  return {
    ...(!kept.email && gone.email && { email: gone.email, wantsMail: gone.wantsMail }),
    ...(!kept.phone && gone.phone && { phone: gone.phone }),
    ...(keepsTexts && { textNumber, textsAgreedAt, textsStoppedAt }),
    ...(!kept.address && gone.address && { address: gone.address }),
    ...(!kept.birthday && gone.birthday && { birthday: gone.birthday }),

    payNames: storedPayNames.parse(payNames),
    blockedMonths,
    wishedMonths: both('wishedMonths').filter((month) => !blockedMonths.includes(month)),
    ...(gone.byPhone && { byPhone: true }),
    ...(gone.excused && { excused: true }),
    ...(kept.askOrder === null && { askOrder: gone.askOrder }),
    ...(gone.hasKit && { hasKit: true }),
    ...(gone.isTreasurer && { isTreasurer: true }),
    ...(!gone.retiredAt &&
      (kept.retiredAt ?? gone.role === 'member') && { role: gone.role, retiredAt: null }),
  }
}

export async function planMerge(client: Transaction, { groupId, keptId, goneId }: Pair): Promise<MergePlan> {
  const both = await client.player.findMany({
    where: { ...onRoster(groupId), id: { in: [keptId, goneId] } },
    include: WITH_RECORD,
  })
  const [kept, gone] = [keptId, goneId].map((id) => both.find((player) => player.id === id))
  if (!kept || !gone || kept === gone)
    throw new Refusal('bad-entry', 'Choose two different players who are on the list.')

  const obstacles = [...subClashes(kept, gone), ...subClashes(gone, kept)]
  const spareSeats: NightRow[] = []
  for (const seat of gone.attendees) {
    const other = kept.attendees.find(({ nightId }) => nightId === seat.nightId)
    if (!other) continue
    const spare = (seat.playing && !other.playing ? [other] : [seat, other]).find(
      (each) => isSpare(each) && (!each.playing || (seat.playing && other.playing)),
    )
    if (spare) spareSeats.push({ nightId: spare.nightId, playerId: spare.playerId })
    else obstacles.push(`Both played on ${dayOf(seat.night)}, so they look like two people.`)
  }
  const spareHosts = gone.hosting
    .filter(({ nightId }) => kept.hosting.some((host) => host.nightId === nightId))
    .map(({ nightId, lead }) => ({ nightId, playerId: lead ? kept.id : gone.id }))

  if (kept.organizer && gone.organizer) obstacles.push('Each of them is a different organizer.')
  if (both.every(({ _count }) => _count.claims + _count.claimsToSee > 0))
    obstacles.push('Each has a payment waiting to be confirmed. Confirm those first.')
  return {
    kept,
    gone,
    spareSeats,
    spareHosts,
    obstacles: [...new Set(obstacles)],
    gains: gainsOf(kept, gone),
  }
}

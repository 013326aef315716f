import type { Transaction } from '@/lib/base/db/client'
import { toDateColumn } from '@/lib/base/db/dates'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Collection } from '@/lib/base/generated/client'
import { formatMoney } from '@/lib/base/text/money'
import { counted, firstFew } from '@/lib/base/text/words'
import type { NightAccess } from '@/lib/core/access/access'
import { clearAnswer } from '@/lib/core/changes/answers'
import { changeNight, changeNightAndGroup } from '@/lib/core/changes/change-night'
import { recordHistory } from '@/lib/core/history/record-history'
import { revokeLinks } from '@/lib/core/links/end-link'
import { nightLink } from '@/lib/core/links/make-link'
import { type NightRecord, playersAt } from '@/lib/core/records/night'
import { ANY_STATUS, UNFINISHED } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'
import { fundraiserFormValues } from './form-values'
import { countPlaces, readFundraiser, requireFundraiser, requireSignUp } from './places'
import type { FundraiserDetails } from './schema'
import { issueTickets, ticketThosePlaying } from './tickets'
import { moveUp } from './waiting-list'
import { describeMovedUp } from './words'

/** Whoever was down as coming has a place, and is checked in at the door like everyone else. */
async function turnAnswersIntoTickets(
  tx: Transaction,
  night: NightRecord,
  fundraiser: Collection,
): Promise<void> {
  await issueTickets(
    tx,
    fundraiser,
    playersAt(night).map(({ id }) => id),
  )
  if (!night.scoringStarted)
    for (const { player } of [...night.attendees, ...night.absent]) await clearAnswer(tx, night, player.id)
}

async function repriceUnpaid(tx: Transaction, { id, nightId }: Collection, price: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Ticket" ticket SET price = ${price} WHERE "nightId" = ${nightId}
    AND (SELECT coalesce(sum(amount), 0) FROM "Payment" WHERE "collectionId" = ${id} AND "playerId" = ticket."playerId") = 0
    AND NOT EXISTS (SELECT FROM "PaymentClaim" WHERE "collectionId" = ${id} AND "playerId" = ticket."playerId")`
}

/** Each ticket keeps the price that it was given at. */
export function writeFundraiser(
  access: NightAccess<'run-night'>,
  { repricesUnpaid, ...details }: FundraiserDetails,
): Promise<void> {
  return changeNightAndGroup(access, UNFINISHED, async (tx, night) => {
    const { groupId, id: nightId, currency } = night
    requireSignUp(night)
    const before = await readFundraiser(tx, night)
    mergeWithStored(fundraiserFormValues(before, currency))
    await playerOnRoster(tx, groupId, details.collectorId, 'collectorId')
    const { taken, free } = await countPlaces(tx, night, details.places)
    if (before && details.places < before.places && free < 0)
      access.ask?.({
        title: 'Have fewer places than are booked?',
        consequences: [
          `${counted(taken, 'place is', 'places are')} booked, which is ${-free} too many. Everyone keeps hers until you take her off the door list.`,
        ],
        yes: 'Yes, save it',
      })
    if (before && before.amount !== details.amount) await ticketThosePlaying(tx, before)
    if (before && repricesUnpaid) await repriceUnpaid(tx, before, details.amount)
    const data = { ...details, date: toDateColumn(night.date) }
    const saved = await tx.collection.upsert({
      where: { groupId_nightId: { groupId, nightId } },
      update: data,
      create: { ...data, groupId, nightId, kind: 'fundraiser' },
    })
    if (!before) await nightLink(tx, 'sign-up', night)
    if (!before) await turnAnswersIntoTickets(tx, night, saved)
    const moved = await moveUp(tx, access, night)
    if (moved.length > 0)
      access.ask?.({
        title: 'Give places to those who are waiting?',
        consequences: firstFew(moved.map((party) => describeMovedUp(party, true))),
        yes: 'Yes, save it',
      })
    const said = ({ name, amount, places }: Pick<Collection, 'name' | 'amount' | 'places'>): string =>
      `${name}: ${counted(places, 'place')} at ${formatMoney(amount, currency)}`
    await recordHistory(tx, access, {
      subject: 'The fundraiser',
      before: before ? said(before) : undefined,
      after: said(details),
    })
  })
}

/** Putting it up again gives it a new address. */
export function setPageUp(access: NightAccess<'run-night'>, isUp: boolean): Promise<void> {
  return changeNight(access, ANY_STATUS, async (tx, night) => {
    await requireFundraiser(tx, night)
    if (!isUp)
      access.ask?.({
        title: 'Take the sign-up page down?',
        consequences: ['Its link will stop working, for those who have signed up too.'],
        yes: 'Yes, take it down',
      })
    if (isUp) await nightLink(tx, 'sign-up', night)
    else await revokeLinks(tx, { groupId: night.groupId, nightId: night.id, kind: 'sign-up' })
    await recordHistory(tx, access, { subject: 'The sign-up page', after: isUp ? 'put up' : 'taken down' })
  })
}

import { now } from '@/lib/base/clock'
import type { Transaction } from '@/lib/base/db/client'
import { oncePerSubmission } from '@/lib/base/db/once-per-submission'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import type { Player, Prisma } from '@/lib/base/generated/client'
import { todayIn } from '@/lib/base/text/dates'
import { decimalsOf, formatMoney } from '@/lib/base/text/money'
import { nameKey, whoIsCalled } from '@/lib/base/text/names'
import { PRESETS } from '@/lib/bunco/presets'
import { usesMoney } from '@/lib/bunco/prizes'
import { FIRST_HOUSE } from '@/lib/bunco/stakes'
import type { Access } from '@/lib/core/access/access'
import type { AccountRecord } from '@/lib/core/access/accounts'
import { requireRoomForGroup } from '@/lib/core/access/quotas'
import { changeGroup } from '@/lib/core/changes/change-group'
import { ensureSeasons } from '@/lib/core/changes/ensure-seasons'
import { reviseCalendars } from '@/lib/core/changes/revise-night'
import { changesBetween, recordHistory } from '@/lib/core/history/record-history'
import { announceAccessChange } from '@/lib/core/links/access-news'
import type { GroupRecord } from '@/lib/core/records/group'
import { enrol } from '@/lib/core/roster/enrol'
import { groupFormValues } from './form-values'
import { FIRST_CURRENCY, type GroupDetails, type NewGroup } from './schema'

function findHerself({ name, email }: AccountRecord, players: Player[]): Player | undefined {
  return players.find((player) => player.email === email) ?? whoIsCalled(name, players)
}

/** Answers with the new group's id. */
export function createGroup(
  account: AccountRecord,
  input: NewGroup,
  submission: string | null,
): Promise<string> {
  return oncePerSubmission(submission, async (tx) => {
    await requireRoomForGroup(tx, account.id)
    const { name, timeZone, preset, people, duplicates } = input
    const { rules, prizePlan, name: presetName } = preset ? PRESETS[preset] : FIRST_HOUSE
    const { id: groupId } = await tx.group.create({
      data: {
        name,
        timeZone,
        currency: FIRST_CURRENCY,
        rules,
        prizePlan,

        createdAt: now(),
      },
    })
    const author = { groupId, actor: account.name }
    await recordHistory(tx, author, {
      subject: 'Group',
      after: `${name}, started with ${presetName} rules`,
    })

    const players = await enrol(tx, author, people, 'member', duplicates, { doubtsFirstNames: true })
    const herself = findHerself(account, players)
    await tx.organizer.create({ data: { groupId, accountId: account.id, playerId: herself?.id } })
    await ensureSeasons(tx, groupId, [todayIn(timeZone)])
    return groupId
  })
}

function described({ name, timeZone, currency, silenceIsYes }: GroupDetails): Record<string, string> {
  return {
    'Group name': name,
    'Time zone': timeZone,
    Currency: currency,
    'No answer means': silenceIsYes ? 'coming' : 'unknown',
  }
}

const SOME = { some: {} }

const HAS_RECORDED_AMOUNTS: Prisma.GroupWhereInput[] = [
  { payments: SOME },
  { collections: SOME },
  { nights: { some: { OR: [{ scoringStartedAt: { not: null } }, { claims: SOME }] } } },
  { seasons: { some: { prizePlan: { path: ['prizes', '0', 'amount'], gt: 0 } } } },
]

/** Amounts are kept in minor units and never converted, so a new currency only renames them. */
async function checkNewCurrency(
  tx: Transaction,
  access: Access,
  { id, currency: before, prizePlan }: GroupRecord,
  after: string,
): Promise<void> {
  const hasRecord = (await tx.group.count({ where: { id, OR: HAS_RECORDED_AMOUNTS } })) > 0
  const movesDecimalPoint = decimalsOf(after) !== decimalsOf(before)
  if (hasRecord && movesDecimalPoint)
    throw new Refusal(
      'has-money',
      'This currency has a different number of decimals, so it would change the amounts already recorded.',
      'currency',
    )
  if (!hasRecord && !(movesDecimalPoint && usesMoney(prizePlan))) return
  const example = prizePlan.buyIn || 10 ** decimalsOf(before)
  access.ask?.({
    title: `Change from ${before} to ${after}?`,
    consequences: [
      `Nothing is converted: ${formatMoney(example, before)} will read ${formatMoney(example, after)}.`,
      hasRecord
        ? `That goes for all the money already recorded, so do this only if it was really in ${after}.`
        : 'Check the buy-in and the prizes afterwards.',
    ],
    yes: 'Yes, change it',
  })
}

export function updateGroup(access: Access<'manage-group'>, details: GroupDetails): Promise<void> {
  return changeGroup(access, async (tx, group) => {
    mergeWithStored(groupFormValues(group))
    if (details.currency !== group.currency) await checkNewCurrency(tx, access, group, details.currency)
    await tx.group.update({ where: { id: group.id }, data: details })
    if (details.name !== group.name || details.timeZone !== group.timeZone)
      await reviseCalendars(tx, { groupId: group.id })
    await recordHistory(tx, access, ...changesBetween(described(group), described(details)))
  })
}

export function deleteGroup(access: Access<'manage-group'>, typedName: string): Promise<void> {
  return changeGroup(access, async (tx, { id, name }) => {
    if (typedName === '' || nameKey(typedName) !== nameKey(name))
      throw new Refusal('bad-entry', 'That isn’t the group’s name.', 'name')
    await tx.group.delete({ where: { id } })
    await announceAccessChange(tx, id)
  })
}

// How a phone under a wrong name set a night up.
import type { Transaction } from '@/lib/base/db/client'
import type { Dish } from '@/lib/base/generated/client'
import { reachingNight } from '@/lib/core/access/access'
import { lockNight } from '@/lib/core/changes/change-night'
import { readNights } from '@/lib/core/records/read-nights'
import { onRoster } from '@/lib/core/roster/queries'
import { type EarlierHouse, putRulesBack } from '@/lib/features/house-rules/mutations'
import { writeTableLimit } from '@/lib/features/lineup/table-limit'
import { writeScorekeeper } from '@/lib/features/nights/mutations'
import { dayOf, nightToCome } from './taking-back-nights'
import type { Planner, Taker } from './taking-back-steps'

async function ifOnRoster(tx: Transaction, { groupId }: Taker, id: unknown): Promise<string | null> {
  return (await tx.player.findFirst({ where: { ...onRoster(groupId), id: `${id}` } }))?.id ?? null
}

/** The `row` is null for a dish that the phone put on the list. */
export const planDish: Planner = async (tx, access, id, { row }) => {
  const [where, was] = [{ groupId: access.groupId, id }, row as Dish | null]
  const dish = was === null ? await tx.dish.findFirst({ where }) : was
  if (!dish || !(await nightToCome(tx, access, dish.nightId))) return []
  async function undo(): Promise<void> {
    await tx.dish.deleteMany({ where })
    if (was)
      await tx.dish.create({ data: { ...was, broughtById: await ifOnRoster(tx, access, was.broughtById) } })
  }
  return [{ says: `What it said about bringing ${dish.name} is taken back.`, undo }]
}

/** A game that has begun keeps the rules that it has been played by. */
export const planRules: Planner = async (tx, access, id, { house }) => {
  const night = await nightToCome(tx, access, id)
  if (!night?.hasOwnRules) return []
  const undo = (): Promise<void> => putRulesBack(tx, reachingNight(access, id), house as EarlierHouse)
  return [{ says: `The rules and prizes for ${dayOf(night)} are put back.`, undo }]
}

export const planTables: Planner = async (tx, access, id, { tableLimit }) => {
  const night = await nightToCome(tx, access, id)
  if (!night) return []
  const atNight = reachingNight(access, id)
  const undo = async (): Promise<void> =>
    writeTableLimit(tx, atNight, await lockNight(tx, atNight), tableLimit as number | null)
  return [{ says: `The number of tables for ${dayOf(night)} is put back.`, undo }]
}

/** Closing a night forgets this write. */
export const planScorekeeper: Planner = async (tx, access, id, { scorekeeperId }) => {
  const [night] = await readNights(tx, access.group, { ids: [id] }, { withPlay: false })
  if (!night) return []
  const atNight = reachingNight(access, id)
  const undo = async (): Promise<void> =>
    writeScorekeeper(tx, atNight, await lockNight(tx, atNight), await ifOnRoster(tx, access, scorekeeperId))
  return [{ says: `What it said about keeping score on ${dayOf(night)} is taken back.`, undo }]
}

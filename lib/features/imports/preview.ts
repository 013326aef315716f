import { db } from '@/lib/base/db/client'
import { isRefusal } from '@/lib/base/errors/refusal'
import { endTurn } from '@/lib/base/runtime/turns'
import { covers } from '@/lib/bunco/dates'
import type { Access } from '@/lib/core/access/access'
import { refuseTooManyNights } from '@/lib/core/changes/add-nights'
import { leadersOn, type SeasonLeaders } from '@/lib/core/changes/champions'
import { changeGroup } from '@/lib/core/changes/change-group'
import { readSeasons } from '@/lib/core/records/season'
import { addSeasonsFor, whatStops } from './mutations'
import { batchesOfNights, insertPastNights } from './past-night'
import { type ImportPlan, planImport } from './plan'
import type { PastNight } from './plan-results'
import type { Reading } from './reading'
import type { ImportOptions } from './schema'
import { enrolNewcomers } from './store-people'

type Trial = { leaders: SeasonLeaders[]; untried: PastNight[] }

/** Thrown to undo an import that was only tried. */
class Tried extends Error {
  constructor(readonly trial: Trial) {
    super('The import was only tried')
  }
}

/** Of these nights, it imports those of the latest season, sees who leads it, and undoes all that. */
function tryLatestSeason(
  access: Access<'manage-group'>,
  plan: ImportPlan,
  options: ImportOptions,
  nights: PastNight[],
): Promise<Trial> {
  const [{ group }, latest] = [access, nights.at(-1)?.date ?? '']
  return changeGroup(access, async (tx) => {
    await refuseTooManyNights(tx, group.id, plan.nights.length)
    const finders = await enrolNewcomers(tx, access, plan)
    await addSeasonsFor(tx, group, plan, options)
    const from = (await readSeasons(tx, group.id)).find((season) => covers(season, latest))?.from ?? latest
    const tried = nights.filter(({ date }) => date >= from)
    for (const batch of await batchesOfNights(tried, finders))
      await insertPastNights(tx, group, batch, finders)
    throw new Tried({
      leaders: await leadersOn(tx, group, [latest]),
      untried: nights.slice(0, -tried.length),
    })
  }).catch((error: unknown) => (error instanceof Tried ? error.trial : Promise.reject(error)))
}

/**
 * Once all is settled, the import is carried out and undone, so the champions that she sees are those that she will
 * get. It takes a season at a time, which leaves the embedded database free in between.
 */
export async function previewImport(
  access: Access<'manage-group'>,
  reading: Reading,
  options: ImportOptions,
): Promise<ImportPlan> {
  const plan = await planImport(db(), access, reading, options)
  if (plan.nights.length === 0 || whatStops(plan)) return plan
  const champions: SeasonLeaders[] = []
  try {
    for (let nights = plan.nights; nights.length > 0; await endTurn()) {
      const { leaders, untried } = await tryLatestSeason(access, plan, options, nights)
      champions.push(...leaders)
      nights = untried
    }
  } catch (error) {
    if (!isRefusal(error)) throw error
    return { ...plan, problems: [error.message] }
  }
  return { ...plan, champions }
}

import { db, type Transaction } from '@/lib/base/db/client'
import { isRefusal } from '@/lib/base/errors/refusal'
import type { Access } from '@/lib/core/access/access'
import { leadersOn } from '@/lib/core/changes/champions'
import { changeGroup } from '@/lib/core/changes/change-group'
import { storeImport, whatStops } from './mutations'
import { type ImportPlan, planImport } from './plan'
import type { Reading } from './reading'
import type { ImportOptions } from './schema'

/** Thrown to undo an import that was only tried. */
class Tried extends Error {
  constructor(readonly champions: ImportPlan['champions']) {
    super('The import was only tried')
  }
}

/** Once all is settled, the import is carried out and undone, so the champions that she sees are those that she will get. */
export async function previewImport(
  access: Access<'manage-group'>,
  reading: Reading,
  options: ImportOptions,
): Promise<ImportPlan> {
  const plan = await planImport(db(), access, reading, options)
  const dates = plan.nights.map(({ date }) => date)
  if (dates.length === 0 || whatStops(plan)) return plan
  async function tryOut(tx: Transaction): Promise<never> {
    await storeImport(tx, access, plan, options)
    throw new Tried(await leadersOn(tx, access.group, dates))
  }
  return changeGroup(access, tryOut).catch((error: unknown) => {
    if (error instanceof Tried) return { ...plan, champions: error.champions }
    if (!isRefusal(error)) throw error
    return { ...plan, problems: [error.message] }
  })
}

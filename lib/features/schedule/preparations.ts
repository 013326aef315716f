import type { Transaction } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import { listed } from '@/lib/base/text/words'
import { type Access, type NightAccess, ownPlayerId } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { changeNight } from '@/lib/core/changes/change-night'
import { giveKitTo } from '@/lib/core/changes/kit'
import { recordHistory } from '@/lib/core/history/record-history'
import { noteWrite } from '@/lib/core/links/link-writes'
import { UNFINISHED } from '@/lib/core/records/night-summary'
import { playerOnRoster } from '@/lib/core/roster/queries'
import type { Preparations } from './queries'

export function createDishes(access: NightAccess<'run-night'>, names: string[]): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, { groupId, id: nightId }) => {
    if ((await tx.dish.count({ where: { groupId, nightId } })) + names.length > LIMITS.dishes)
      throw new Refusal('over-limit', `The list can have at most ${LIMITS.dishes} things.`, 'names')
    const added = await tx.dish.createManyAndReturn({
      data: names.map((name) => ({ groupId, nightId, name })),
    })
    for (const { id } of added) await noteWrite(tx, access, 'dish', id, { row: null })
    await recordHistory(tx, access, { subject: 'To bring', after: listed(names) })
  })
}

function changeDish(
  access: NightAccess,
  id: string,
  work: (tx: Transaction, dish: Preparations['dishes'][number]) => Promise<void>,
): Promise<void> {
  return changeNight(access, UNFINISHED, async (tx, { groupId, id: nightId }) => {
    const dish = await tx.dish.findFirst({ where: { groupId, nightId, id }, include: { broughtBy: true } })
    if (!dish) throw new Refusal('gone', 'That is no longer on the list.')
    const { broughtBy, ...row } = dish
    await noteWrite(tx, access, 'dish', id, { row })
    await work(tx, dish)
  })
}

export function deleteDish(access: NightAccess<'run-night'>, id: string): Promise<void> {
  return changeDish(access, id, async (tx, { name }) => {
    await tx.dish.delete({ where: { id } })
    await recordHistory(tx, access, { subject: 'To bring', before: name })
  })
}

export function claimDish(
  access: NightAccess<'bring-something'>,
  id: string,
  bringing: boolean,
): Promise<void> {
  return changeDish(access, id, async (tx, { name, broughtBy }) => {
    const playerId = ownPlayerId(access)
    if (broughtBy && broughtBy.id !== playerId)
      throw new Refusal('taken', `${broughtBy.name} is bringing that.`)
    const after = await tx.dish.update({
      where: { id },
      data: { broughtById: bringing ? playerId : null },
      include: { broughtBy: true },
    })
    await recordHistory(tx, access, {
      subject: `Bringing ${name}`,
      aboutId: playerId,
      before: broughtBy?.name,
      after: after.broughtBy?.name,
    })
  })
}

export function writeKitHolder(access: Access<'see-group'>, playerId: string): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    const { name } = await playerOnRoster(tx, id, playerId, 'playerId')
    await giveKitTo(tx, id, playerId)
    await recordHistory(tx, access, { subject: 'Has the kit', after: name })
  })
}

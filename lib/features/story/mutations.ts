import { Refusal } from '@/lib/base/errors/refusal'
import { LIMITS } from '@/lib/base/settings/limits'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { revokeLinks } from '@/lib/core/links/end-link'
import { createLink, readLink } from '@/lib/core/links/make-link'

export function createChampion(
  access: Access<'manage-group'>,
  champion: { season: string; name: string },
): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    if ((await tx.champion.count({ where: { groupId } })) >= LIMITS.champions)
      throw new Refusal('over-limit', `The hall of fame has room for ${LIMITS.champions} earlier champions.`)
    await tx.champion.create({ data: { groupId, ...champion } })
    await recordHistory(tx, access, { subject: `Champion of ${champion.season}`, after: champion.name })
  })
}

export function deleteChampion(access: Access<'manage-group'>, id: string): Promise<void> {
  return changeGroup(access, async (tx, { id: groupId }) => {
    const champion = await tx.champion.findFirst({ where: { groupId, id } })
    if (!champion) throw new Refusal('gone', 'That champion is no longer listed.')
    await tx.champion.delete({ where: { id } })
    await recordHistory(tx, access, { subject: `Champion of ${champion.season}`, before: champion.name })
  })
}

/** Turning it on again replaces it. */
export function writePublicLink(access: Access<'manage-group'>, on: boolean): Promise<void> {
  return changeGroup(access, async (tx, { id }) => {
    if (await readLink(tx, 'standings', id))
      access.ask?.({
        title: on ? 'Replace the public link?' : 'Turn the public link off?',
        consequences: ['The link that has been shared stops working, and can’t be brought back.'],
        yes: on ? 'Yes, replace it' : 'Yes, turn it off',
      })
    await revokeLinks(tx, { groupId: id, kind: 'standings' })
    if (on) await createLink(tx, 'standings', { groupId: id, slot: id })
    await recordHistory(tx, access, { subject: 'Public link', after: on ? 'a new one made' : 'turned off' })
  })
}

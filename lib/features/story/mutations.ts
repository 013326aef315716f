import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { LIMITS } from '@/lib/base/settings/limits'
import { nameKey } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { revokeLinks } from '@/lib/core/links/end-link'
import { createLink, readLink } from '@/lib/core/links/make-link'
import { publicNamesFormValues } from './form-values'
import { readPublicPeople, readPublicResults } from './public'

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

/** `typed` is by player id. A name that is emptied, or is the usual one, goes back to following the player's own. */
export async function writePublicNames(
  access: Access<'manage-group'>,
  typed: Record<string, string>,
): Promise<void> {
  const { playerIds } = await readPublicResults(access.group)
  return changeGroup(access, async (tx) => {
    const people = await readPublicPeople(tx, access.groupId, playerIds)
    mergeWithStored(publicNamesFormValues(people))
    const wanted = people.map((person) => ({
      ...person,
      after: (typed[person.id] ?? person.shown) || person.usual,
    }))
    for (const { id, name, usual, shown, after } of wanted) {
      if (after === shown) continue
      const twin = wanted.find((other) => other.id !== id && nameKey(other.after) === nameKey(after))
      if (twin) throw new Refusal('same-name', `${twin.name} would be “${twin.after}” too.`, `names.${id}`)
      await tx.player.update({ where: { id }, data: { publicName: after === usual ? null : after } })
      await recordHistory(tx, access, { subject: `${name} on the public standings`, before: shown, after })
    }
  })
}

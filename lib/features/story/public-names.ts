import { db } from '@/lib/base/db/client'
import { Refusal } from '@/lib/base/errors/refusal'
import { mergeWithStored } from '@/lib/base/forms/stored-form'
import { nameKey } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { changeGroup } from '@/lib/core/changes/change-group'
import { recordHistory } from '@/lib/core/history/record-history'
import { publicNamesFormValues } from './form-values'
import { type PublicPerson, readPublicPeople, readPublicResults } from './public'

export async function listPublicPeople({ group }: Access<'manage-group'>): Promise<PublicPerson[]> {
  return readPublicPeople(db(), group.id, (await readPublicResults(group)).playerIds)
}

/** `typed` is by player id. A name that is emptied, or is the usual one, goes back to following her own name. */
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

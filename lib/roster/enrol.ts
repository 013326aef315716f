import { newToken } from '@/lib/auth/tokens'
import type { Transaction } from '@/lib/db/client'
import type { Player } from '@/lib/db/generated/client'
import { Refusal } from '@/lib/forms/refusal'
import { recordHistory, type Author } from '@/lib/history/mutations'
import { LIMITS } from '@/lib/site/limits'
import type { Contact } from '@/lib/text/contact'
import { withoutDuplicates } from './duplicates'
import { onRoster } from './queries'
import type { DuplicatesAnswer, RosterRole } from './schema'

/** Puts people on the roster, each with her own link. The caller holds the group's lock. */
export async function enrol(
  tx: Transaction,
  { groupId, actor }: Author,
  people: Contact[],
  role: RosterRole,
  duplicates: DuplicatesAnswer,
): Promise<Player[]> {
  const tooMany = new Refusal(`A group can have at most ${LIMITS.playersInGroup} players.`, 'people')
  if (people.length > LIMITS.playersInGroup) throw tooMany
  const roster = await tx.player.findMany({ where: onRoster(groupId) })
  const newcomers = withoutDuplicates(people, roster, duplicates)
  if (roster.length + newcomers.length > LIMITS.playersInGroup) throw tooMany

  await recordHistory(
    tx,
    { groupId, actor },
    ...newcomers.map(({ name }) => ({ subject: name, after: `added as a ${role}` })),
  )
  return tx.player.createManyAndReturn({
    data: newcomers.map((person) => ({ ...person, groupId, role, linkToken: newToken() })),
  })
}

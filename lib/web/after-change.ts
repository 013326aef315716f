import { db } from '@/lib/base/db/client'
import type { NightProof, NightAccess } from '@/lib/core/access/access'
import { signLink } from '@/lib/core/links/make-link'
import { hasNewsOfPlan } from '@/lib/core/told/told'
import { nightPath, invitationPath } from './paths'

/** Where a change to a night leads: to the message about it, if anyone was told otherwise. */
export async function pathAfterChange({ group, groupId, nightId }: NightProof): Promise<string> {
  return nightPath(
    { groupId, id: nightId },
    (await hasNewsOfPlan(group, nightId)) ? 'tell?about=change' : undefined,
  )
}

/** For a hostess who came by her reminder, and whose pass ends as she hands the night over. */
export async function ownPathAfterHosting({
  via,
  linkId,
  nightId,
  playerId,
}: NightAccess<'run-night'>): Promise<string | null> {
  const signer =
    via === 'hosting' && (await db().link.findFirst({ where: { children: { some: { id: linkId ?? '' } } } }))
  return signer && playerId ? invitationPath(signLink('own-invitation', signer, nightId, playerId)) : null
}

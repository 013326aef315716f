import { db } from '@/lib/base/db/client'
import type { LinkProof, NightAccess } from '@/lib/core/access/access'
import { readLink } from '@/lib/core/links/make-link'
import type { NightRecord } from '@/lib/core/records/night'
import { signUpPath } from '@/lib/web/paths'
import { countPlaces, type Places } from './places'

export async function findSignUpPath({
  nightId,
}: NightAccess<'see-invitation' | 'run-night'> | LinkProof<'answer-invitation'>): Promise<string | null> {
  const link = await readLink(db(), 'sign-up', nightId)
  return link && signUpPath(link.token)
}

export function findOwnTicket({
  groupId,
  nightId,
  playerId,
}: NightAccess<'answer-for-herself'>): Promise<{ waiting: boolean } | null> {
  return db().ticket.findFirst({
    where: { groupId, nightId, playerId: playerId ?? '' },
    select: { waiting: true },
  })
}

export type SignUps = Places & { cause: string; amount: number; places: number }

export async function findSignUps(
  { groupId, nightId }: NightAccess<'work-the-door'>,
  night: NightRecord,
): Promise<SignUps | null> {
  const fundraiser = await db().collection.findFirst({ where: { groupId, nightId } })
  if (!fundraiser) return null
  const { name: cause, amount, places } = fundraiser
  return { cause, amount, places, ...(await countPlaces(db(), night, places)) }
}

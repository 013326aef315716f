import { db } from '@/lib/base/db/client'
import type { LinkProof, NightAccess } from '@/lib/core/access/access'
import { readLink } from '@/lib/core/links/make-link'
import { signUpPath } from '@/lib/web/paths'
import { countPlaces, type Places, readFundraiser } from './places'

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

export async function findSignUps({
  groupId,
  nightId: id,
}: NightAccess<'work-the-door'>): Promise<(Places & { cause: string; price: number }) | null> {
  const fundraiser = await readFundraiser(db(), { groupId, id })
  if (!fundraiser) return null
  const { name: cause, amount: price, places } = fundraiser
  return { cause, price, ...(await countPlaces(db(), { groupId, id }, places)) }
}

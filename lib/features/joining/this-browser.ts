import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import { type Holder, holderProof } from '@/lib/core/access/access'
import { phoneTokenIn } from '@/lib/core/access/grants'
import type { OpenedLink } from '@/lib/core/links/open-link'
import { signedInViewer } from '@/lib/web/current'
import { destinationIn } from '@/lib/web/destination'
import { thenTo } from '@/lib/web/paths'
import { countAgainstAddress } from '@/lib/web/rate-guards'
import { currentGrants, signInWith } from '@/lib/web/session'
import { type Arrival, claimName, type Visit } from './coming-in'
import { type Phone, readPhone } from './queries'

export async function heldToken(groupId: string): Promise<string | undefined> {
  return phoneTokenIn(await currentGrants(), groupId)
}

export async function ownPhone(groupId: string): Promise<Phone | null> {
  return readPhone(db(), groupId, await heldToken(groupId))
}

/** Only a name that was picked or typed can have been the wrong one. */
export function pickedItsName({ via }: Phone): boolean {
  return via !== 'personal' && via !== 'sign-in'
}

export async function waitingPath(groupId: string, to: string, { asked = true } = {}): Promise<string> {
  return thenTo('/sign-in', await destinationIn(groupId, to)) + (asked ? '&asked=yes' : '')
}

async function hold(
  groupId: string,
  comeIn: (held: string | undefined) => Promise<Arrival>,
): Promise<Arrival> {
  const held = await heldToken(groupId)
  await countAgainstAddress('asking to come in')
  const phone = await comeIn(held)
  if (phone.token !== held) await signInWith(phone)
  return phone
}

/** Gives this browser its token, and answers with where it goes next: on its way, or to wait. */
export async function arrive(
  groupId: string,
  to: string,
  comeIn: (visit: Visit) => Promise<Arrival>,
): Promise<{ admitted: boolean; goTo: string }> {
  const destination = await destinationIn(groupId, to)
  const admitted = (await hold(groupId, (held) => comeIn({ held, to: destination }))).status === 'active'
  return { admitted, goTo: admitted ? destination : await waitingPath(groupId, to) }
}

export type NamedHolder = Holder & { player: Person }

/** Who this browser is: the player that it is in as, whose link it holds, or the name that it has claimed. */
export async function holderOf({
  group,
  owner,
}: OpenedLink<'open-invitation' | 'answer-invitation' | 'give-wishes'>): Promise<NamedHolder | null> {
  const viewer = await signedInViewer(group.id)
  if (viewer?.player && (!owner || owner.id === viewer.player.id))
    return { player: viewer.player, isKnown: true, phoneId: viewer.linkId }
  if (owner) return { player: owner, isKnown: true }
  const phone = await ownPhone(group.id)
  return phone?.status === 'claim' && phone.player
    ? { player: phone.player, isKnown: false, phoneId: phone.id }
    : null
}

/** Before a write under a name that was only picked. The claim stands even if the write is then refused. */
export async function withClaim(
  link: OpenedLink<'answer-invitation' | 'give-wishes'>,
  holder: NamedHolder,
  submission: string | null,
): Promise<NamedHolder> {
  if (holder.isKnown) return holder
  const access = holderProof(link, null, submission && `${submission} claim`)
  const nightId = link.nightId ?? undefined
  const phone = await hold(link.group.id, (held) => claimName(access, holder.player.id, { held, nightId }))
  return { ...holder, phoneId: phone.id }
}

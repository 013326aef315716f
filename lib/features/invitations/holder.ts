import { cookies } from 'next/headers'
import { Refusal } from '@/lib/base/errors/refusal'
import { verified } from '@/lib/base/secrets/tokens'
import { holderProofAt, type LinkProof } from '@/lib/core/access/access'
import { attendeeOf, hasSaidNo, isStillToPlay, membersAt } from '@/lib/core/records/night'
import { isOver } from '@/lib/core/records/night-summary'
import { holderOf, type NamedHolder, withClaim } from '@/lib/features/joining/this-browser'
import { ANSWERED_ALREADY, mayClaimAnswer } from '@/lib/features/subs/rsvp'
import { requireLink } from '@/lib/web/rate-guards'
import { findInvitation, type Invitation } from './queries'

/** Earlier releases kept a picked name in a cookie of its own. */
async function pickedEarlier(groupId: string): Promise<string | null> {
  return verified('picked-name', (await cookies()).get(`picked-name-${groupId}`)?.value ?? '')
}

/** Who this browser is, or else the member that she has just picked. `picked` may be "nobody". */
export async function invitationHolder(
  { link, night }: Invitation,
  picked?: string,
): Promise<NamedHolder | null> {
  const known = await holderOf(link)
  if (known) return known
  const playerId = picked ?? (await pickedEarlier(link.group.id))
  const player = membersAt(night).find(({ id }) => id === playerId)
  return player ? { player, isKnown: false } : null
}

export function maySeeAddress({ link, night }: Invitation, holder: NamedHolder | null): boolean {
  if (!holder?.isKnown || night.status === 'cancelled' || isOver(night, link.group)) return false
  return attendeeOf(night, holder.player.id) !== undefined
}

type Form = { token: string; as: string }

type HeldInvitation = { invitation: Invitation<'answer-invitation'>; holder: NamedHolder }

/** `as` is the name on the page that she sent the form from. */
export async function requireHolder({ token, as }: Form): Promise<HeldInvitation> {
  const invitation = await requireLink(token, () => findInvitation(token, 'answer-invitation'))
  const holder = await invitationHolder(invitation, as)
  if (holder?.player.id !== as) throw new Refusal('not-hers', 'Please pick your name again.')
  return { invitation, holder }
}

/** The link answers for members, and only until the game begins. A name that was only picked becomes a claim. */
export async function authorizeMember(
  form: Form,
  submission: string | null,
): Promise<HeldInvitation & { access: LinkProof<'answer-invitation'> }> {
  const { invitation, holder } = await requireHolder(form)
  const { night, link } = invitation
  if (!membersAt(night).some(({ id }) => id === form.as))
    throw new Refusal('not-hers', 'Only members answer here.')
  if (!isStillToPlay(night, link.group.today))
    throw new Refusal('too-late', 'It’s too late to answer here. Tell the hostess.')
  return {
    invitation,
    holder,
    access: holderProofAt(link, await withClaim(link, holder, submission), submission),
  }
}

export async function authorizeFindingSub(
  form: Form,
  submission: string | null,
): Promise<LinkProof<'answer-invitation'>> {
  const { invitation, holder, access } = await authorizeMember(form, submission)
  if (!hasSaidNo(invitation.night, holder.player))
    throw new Refusal('done-already', 'You’re down as coming, so you need no sub.')
  if (access.isClaim && !(await mayClaimAnswer(access, invitation.night)))
    throw new Refusal('not-let-in', ANSWERED_ALREADY)
  return access
}

import { Refusal } from '@/lib/base/errors/refusal'
import { holderProofAt, type LinkProof } from '@/lib/core/access/access'
import { hasSaidNo, isStillToPlay, membersAt } from '@/lib/core/records/night'
import { type NamedHolder, withClaim } from '@/lib/features/joining/arriving'
import { ANSWERED_ALREADY, mayClaimAnswer } from '@/lib/features/subs/rsvp'
import { requireLink } from '@/lib/web/rate-guards'
import { guestOf } from './holder'
import { findInvitation, type Invitation } from './queries'

type Form = { token: string; as: string }

type Guest = { invitation: Invitation<'answer-invitation'>; guest: NamedHolder }

/** `as` is the name on the page that she sent the form from. */
export async function requireGuest({ token, as }: Form): Promise<Guest> {
  const invitation = await requireLink(token, () => findInvitation(token, 'answer-invitation'))
  const guest = await guestOf(invitation, as)
  if (guest?.player.id !== as) throw new Refusal('not-hers', 'Please pick your name again.')
  return { invitation, guest }
}

/** The link answers for members, and only until the game begins. A name that was only picked becomes a claim. */
export async function authorizeMember(
  form: Form,
  submission: string | null,
): Promise<Guest & { access: LinkProof<'answer-invitation'> }> {
  const { invitation, guest } = await requireGuest(form)
  const { night, link } = invitation
  if (!membersAt(night).some(({ id }) => id === form.as))
    throw new Refusal('not-hers', 'Only members answer here.')
  if (!isStillToPlay(night, link.group.today))
    throw new Refusal('too-late', 'It’s too late to answer here. Tell the hostess.')
  return {
    invitation,
    guest,
    access: holderProofAt(link, await withClaim(link, guest, submission), submission),
  }
}

export async function authorizeFindingSub(
  form: Form,
  submission: string | null,
): Promise<LinkProof<'answer-invitation'>> {
  const { invitation, guest, access } = await authorizeMember(form, submission)
  if (!hasSaidNo(invitation.night, guest.player))
    throw new Refusal('done-already', 'You’re down as coming, so you need no sub.')
  if (access.isClaim && !(await mayClaimAnswer(access, invitation.night)))
    throw new Refusal('not-let-in', ANSWERED_ALREADY)
  return access
}

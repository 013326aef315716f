import { Refusal } from '@/lib/base/errors/refusal'
import { holderProofAt, type LinkProof } from '@/lib/core/access/access'
import { hasSaidNo, isStillToPlay, membersAt } from '@/lib/core/records/night'
import { type NamedHolder, withClaim } from '@/lib/features/joining/arriving'
import { ANSWERED_ALREADY, mayClaimAnswer } from '@/lib/features/subs/rsvp'
import { requireLink } from '@/lib/web/rate-guards'
import { guestOf } from './holder'
import { findInvite, type Invite } from './queries'

type Form = { token: string; as: string }

type Guest = { invite: Invite<'answer-invite'>; guest: NamedHolder }

/** `as` is the name on the page that she sent the form from. */
export async function requireGuest({ token, as }: Form): Promise<Guest> {
  const invite = await requireLink(token, () => findInvite(token, 'answer-invite'))
  const guest = await guestOf(invite, as)
  if (guest?.player.id !== as) throw new Refusal('Please pick your name again.')
  return { invite, guest }
}

/** The link answers for members, and only until the game begins. A name that was only picked becomes a claim. */
export async function authorizeMember(
  form: Form,
  submission: string | null,
): Promise<Guest & { access: LinkProof<'answer-invite'> }> {
  const { invite, guest } = await requireGuest(form)
  const { night, link } = invite
  if (!membersAt(night).some(({ id }) => id === form.as)) throw new Refusal('Only members answer here.')
  if (!isStillToPlay(night, link.group.today))
    throw new Refusal('It’s too late to answer here. Tell the hostess.')
  return { invite, guest, access: holderProofAt(link, await withClaim(link, guest, submission), submission) }
}

export async function authorizeFindingSub(
  form: Form,
  submission: string | null,
): Promise<LinkProof<'answer-invite'>> {
  const { invite, guest, access } = await authorizeMember(form, submission)
  if (!hasSaidNo(invite.night, guest.player)) throw new Refusal('You’re down as coming, so you need no sub.')
  if (access.isClaim && !(await mayClaimAnswer(access, invite.night))) throw new Refusal(ANSWERED_ALREADY)
  return access
}

'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { id, message, text, ticked, token } from '@/lib/base/forms/fields'
import { holderProof, holderProofAt, noAccess } from '@/lib/core/access/access'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { isAhead, isHostess } from '@/lib/core/records/night-summary'
import { takeNightOver } from '@/lib/features/handing-over/mutations'
import { claimName } from '@/lib/features/joining/coming-in'
import { arrive } from '@/lib/features/joining/this-browser'
import { standInSchema } from '@/lib/features/lineup/schema'
import { backedOutPath } from '@/lib/features/subs/link'
import { enterNamedSub, requestSub, withdrawAsSub } from '@/lib/features/subs/requests'
import { writeAnswer, writeAnswerNote } from '@/lib/features/subs/rsvp'
import { answerFields } from '@/lib/features/subs/schema'
import { action, nightAction } from '@/lib/web/action'
import { pathAfterChange } from '@/lib/web/after-change'
import { signedInViewer } from '@/lib/web/current'
import { nightSchema } from '@/lib/web/night-schemas'
import { invitationPath, nightPath } from '@/lib/web/paths'
import { authorizeFindingSub, authorizeMember, requireHolder } from './holder'
import { replaceInvitationToken } from './mutations'

const holderSchema = z.object({ token, as: id })

export const answerInvitation = action(
  holderSchema.extend(answerFields),
  async ({ coming, releaseSub, plusOnes, date, ...form }, submission, ask) => {
    const { invitation, access } = await authorizeMember(form, submission)
    if (!coming && isHostess(invitation.night, form.as))
      throw new Refusal('needs-successor', 'This is your night, so first say who will host it.')
    const released = await writeAnswer({ ...access, ask }, coming, releaseSub, { plusOnes, date })

    // Her own pages have the subs' numbers.
    const isIn = (await signedInViewer(access.groupId))?.player?.id === form.as
    if (isIn && released) return { goTo: nightPath(invitation.night, 'tell?about=release') }
    if (isIn && !coming && traitsOf(invitation.night).takesSubs)
      return { goTo: nightPath(invitation.night, 'sub') }
    return { goTo: invitationPath(form.token) + (released ? '?released=yes' : '') }
  },
  { asks: 'answer-invitation' },
)

export const saveNoteByInvitation = action(
  holderSchema.extend({ note: message }),
  async ({ note, ...form }, submission) => {
    await writeAnswerNote((await authorizeMember(form, submission)).access, note)
    return { message: 'Saved.' }
  },
)

export const hostByInvitation = action(
  holderSchema,
  async (form, submission, ask) => {
    if (!(await requireHolder(form)).holder.isKnown) throw noAccess()
    const { invitation, access } = await authorizeMember(form, submission)
    await takeNightOver({ ...access, ask })
    const isIn = (await signedInViewer(access.groupId))?.player?.id === form.as
    return { goTo: isIn ? await pathAfterChange(access) : invitationPath(invitation.token) }
  },
  { asks: 'host-by-invitation' },
)

export const askSubsByInvitation = action(
  holderSchema.extend({ subs: ticked }),
  async ({ subs, ...form }, submission) => {
    await requestSub(await authorizeFindingSub(form, submission), form.as, subs)
  },
)

export const nameSubByInvitation = action(
  holderSchema.and(standInSchema),
  async ({ token, as, ...standIn }, submission) => {
    const access = await authorizeFindingSub({ token, as }, submission)
    await enterNamedSub(access, { ...standIn, forPlayerId: as })
  },
)

export const backOutByInvitation = action(
  holderSchema,
  async (form, submission, ask) => {
    const { invitation, holder } = await requireHolder(form)
    if (!holder.isKnown) throw noAccess()
    const access = holderProofAt(invitation.link, holder, submission)
    return { goTo: backedOutPath(await withdrawAsSub({ ...access, ask })) }
  },
  { asks: 'back-out-by-invitation' },
)

/** For a page of the night that needs her phone to be in. The invitation knows her name, so she is not asked it. */
export const askInByInvitation = action(
  holderSchema.extend({ to: text }),
  async ({ to, ...form }, submission) => {
    const { link, night } = (await requireHolder(form)).invitation
    const access = holderProof(link, null, submission)
    const nightId = isAhead(night, link.group.today) ? night.id : undefined
    const { goTo } = await arrive(link.group.id, to, (visit) =>
      claimName(access, form.as, { ...visit, nightId }),
    )
    return { goTo }
  },
)

export const replaceInvitationLink = nightAction(
  'run-night',
  nightSchema,
  (access) => replaceInvitationToken(access),
  { asks: 'replace-invitation-link' },
)

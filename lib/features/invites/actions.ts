'use server'

import { z } from 'zod'
import { Refusal } from '@/lib/base/errors/refusal'
import { id, ticked, token } from '@/lib/base/forms/fields'
import { authorizeAt } from '@/lib/core/access/access'
import { takesSubs } from '@/lib/core/records/night-summary'
import { standInSchema } from '@/lib/features/lineup/schema'
import { backedOutPath } from '@/lib/features/subs/link'
import { enterNamedSub, requestSub } from '@/lib/features/subs/requests'
import { writeAnswer } from '@/lib/features/subs/rsvp'
import { answerFields } from '@/lib/features/subs/schema'
import { withdrawAsSub } from '@/lib/features/subs/withdrawing'
import { action, groupAction } from '@/lib/web/action'
import { signedInViewer } from '@/lib/web/current'
import { nightSchema } from '@/lib/web/night-schemas'
import { invitePath, nightPath } from '@/lib/web/paths'
import { authorizeFindingSub, authorizeGuest, authorizeMember } from './answering'
import { remember } from './holder'
import { replaceInviteToken } from './mutations'

const guestSchema = z.object({ token, as: id })

export const answerInvite = action(
  guestSchema.extend(answerFields),
  async ({ coming, releaseSub, plusOnes, ...form }, submission, ask) => {
    const { invite, guest, access } = await authorizeMember(form, submission)
    if (!coming && invite.night.hosts[0]?.id === form.as)
      throw new Refusal('This is your night, so first say who will host it.')
    const released = await writeAnswer({ ...access, ask }, coming, releaseSub, plusOnes)
    await remember(invite, guest)
    // Her own pages have the subs' numbers.
    const isIn = (await signedInViewer(access.groupId))?.player?.id === form.as
    if (isIn && released) return { goTo: nightPath(invite.night, `tell?about=release&with=${released}`) }
    if (isIn && !coming && takesSubs(invite.night)) return { goTo: nightPath(invite.night, 'sub') }
    return { goTo: invitePath(form.token) + (released ? '?released=yes' : '') }
  },
  { asks: 'answer-invite' },
)

export const askSubsByInvite = action(
  guestSchema.extend({ subs: ticked }),
  async ({ subs, ...form }, submission) => {
    const { access, guest } = await authorizeFindingSub(form, submission)
    await requestSub(access, form.as, subs, { inTheOpen: !guest.isKnown })
  },
)

export const nameSubByInvite = action(
  guestSchema.and(standInSchema),
  async ({ token, as, ...standIn }, submission) => {
    const { access } = await authorizeFindingSub({ token, as }, submission)
    await enterNamedSub(access, { ...standIn, forPlayerId: as })
  },
)

export const backOutByInvite = action(
  guestSchema,
  async (form, submission, ask) => {
    const { access } = await authorizeGuest(form, submission)
    return { goTo: backedOutPath(await withdrawAsSub({ ...access, ask })) }
  },
  { asks: 'back-out-by-invite' },
)

export const replaceInviteLink = groupAction(
  nightSchema,
  async (viewer, { nightId }) => {
    await replaceInviteToken(await authorizeAt(viewer, nightId, 'run-night'))
  },
  { asks: 'replace-invite-link' },
)

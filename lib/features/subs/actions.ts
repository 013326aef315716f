'use server'

import { Refusal } from '@/lib/base/errors/refusal'
import { message } from '@/lib/base/forms/fields'
import { authorizeAt, type NightAccess, NO_LONGER_NEEDED } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { createPass } from '@/lib/core/links/make-link'
import { standInSchema } from '@/lib/features/lineup/schema'
import { action, nightAction, viewerAction } from '@/lib/web/action'
import { signedInViewer } from '@/lib/web/current'
import { nightSchema } from '@/lib/web/night-schemas'
import { nightPath, subRequestPath } from '@/lib/web/paths'
import { tryLink } from '@/lib/web/rate-guards'
import { saidPath } from '@/lib/web/said'
import { signInWith } from '@/lib/web/session'
import { answerRequest, backedOutPath, findLinkedRequest } from './link'
import { enterNamedSub, requestExtras, requestSub, withdrawAsSub } from './requests'
import { writeAnswer, writeAnswerNote } from './rsvp'
import { extrasSchema, rsvpSchema, subAnswerSchema, subRequestSchema } from './schema'

export const rsvp = nightAction(
  'answer-for-herself',
  rsvpSchema,
  async (access, { nightId, coming, releaseSub, plusOnes, date }) => {
    const released = await writeAnswer(access, coming, releaseSub, { plusOnes, date })
    const night = { groupId: access.groupId, id: nightId }
    if (released) return { goTo: nightPath(night, 'tell?about=release') }
    if (!coming) return { goTo: nightPath(night, 'sub') }
  },
  { asks: 'rsvp' },
)

export const saveAnswerNote = nightAction(
  'answer-for-herself',
  nightSchema.extend({ note: message }),
  async (access, { note }) => {
    await writeAnswerNote(access, note)
    return { message: 'Saved.' }
  },
)

/** A member sees to her own sub. Anyone else's takes the hostess or an organizer. */
async function authorizeFindingSub(
  viewer: Viewer,
  nightId: string,
  memberId: string | null,
): Promise<NightAccess<'find-subs'>> {
  if (memberId !== viewer.player?.id) await authorizeAt(viewer, nightId, 'run-night')
  return authorizeAt(viewer, nightId, 'find-subs')
}

export const askSubs = viewerAction(subRequestSchema, async (viewer, { nightId, forPlayerId, subs }) => {
  await requestSub(await authorizeFindingSub(viewer, nightId, forPlayerId), forPlayerId, subs)
})

export const nameSub = viewerAction(standInSchema, async (viewer, standIn) => {
  await enterNamedSub(await authorizeFindingSub(viewer, standIn.nightId, standIn.forPlayerId), standIn)
})

export const askForExtras = nightAction('run-night', extrasSchema, (access, { seats, subs }) =>
  requestExtras(access, seats, subs),
)

export const backOut = nightAction(
  'back-out',
  nightSchema,
  async (access) => {
    const token = await withdrawAsSub(access)
    return { goTo: backedOutPath(token) }
  },
  { asks: 'back-out' },
)

export const answerSubRequest = action(subAnswerSchema, async (answer, submission) => {
  const linked = await tryLink(answer.token, findLinkedRequest)
  if (!linked) throw new Refusal('gone', NO_LONGER_NEEDED)
  const subId = await answerRequest(linked, answer, submission)
  if (!subId) return { goTo: saidPath(subRequestPath(answer.token), 'no') }
  // A phone that is in stays whose it is, whomever she has signed up.
  if (!(await signedInViewer(linked.night.groupId))) await signInWith(await createPass(linked.link, subId))
  return { goTo: `${nightPath(linked.night)}?seated` }
})

'use server'

import { Refusal } from '@/lib/base/errors/refusal'
import { message } from '@/lib/base/forms/fields'
import { authorizeAt, type NightAccess, NO_LONGER_NEEDED } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { createPass } from '@/lib/core/links/make-link'
import { standInSchema } from '@/lib/features/lineup/schema'
import { action, groupAction } from '@/lib/web/action'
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

export const rsvp = groupAction(
  rsvpSchema,
  async (viewer, { nightId, coming, releaseSub, plusOnes, date }) => {
    const released = await writeAnswer(
      await authorizeAt(viewer, nightId, 'answer-for-herself'),
      coming,
      releaseSub,
      { plusOnes, date },
    )
    const night = { groupId: viewer.group.id, id: nightId }
    if (released) return { goTo: nightPath(night, 'tell?about=release') }
    if (!coming) return { goTo: nightPath(night, 'sub') }
  },
  { asks: 'rsvp' },
)

export const saveAnswerNote = groupAction(
  nightSchema.extend({ note: message }),
  async (viewer, { nightId, note }) => {
    await writeAnswerNote(await authorizeAt(viewer, nightId, 'answer-for-herself'), note)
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

export const askSubs = groupAction(subRequestSchema, async (viewer, { nightId, forPlayerId, subs }) => {
  await requestSub(await authorizeFindingSub(viewer, nightId, forPlayerId), forPlayerId, subs)
})

export const nameSub = groupAction(standInSchema, async (viewer, standIn) => {
  await enterNamedSub(await authorizeFindingSub(viewer, standIn.nightId, standIn.forPlayerId), standIn)
})

export const askForExtras = groupAction(extrasSchema, async (viewer, { nightId, seats, subs }) => {
  await requestExtras(await authorizeAt(viewer, nightId, 'run-night'), seats, subs)
})

export const backOut = groupAction(
  nightSchema,
  async (viewer, { nightId }) => {
    const token = await withdrawAsSub(await authorizeAt(viewer, nightId, 'back-out'))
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

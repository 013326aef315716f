// What a group's coming months hold besides plain answers.
import { monthOf } from '@/lib/bunco/dates'
import { authorize, authorizeAt } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { createAnnouncement } from '@/lib/features/announcements/mutations'
import { createAbsence } from '@/lib/features/away/mutations'
import { monthsAhead } from '@/lib/features/away/queries'
import { noteSentByHand } from '@/lib/features/notices/manual-messages'
import { writeAnswer, writeAnswerNote } from '@/lib/features/subs/rsvp'

export async function writeToEveryone(
  { hostess, nightId }: { hostess: Viewer; nightId: string },
  text: string,
): Promise<void> {
  await createAnnouncement(await authorizeAt(hostess, nightId, 'run-night'), text, true)
  await noteSentByHand(await authorizeAt(hostess, nightId, 'see-night-history'), 'announcement', {})
}

export async function sayMaybe(member: Viewer, nightId: string, note: string): Promise<void> {
  const access = await authorizeAt(member, nightId, 'answer-for-herself')
  await writeAnswer(access, 'maybe', false)
  await writeAnswerNote(access, note)
}

/** For two months after the last night that is planned, so that no sub is still to be told. */
export async function goAway(organizer: Viewer, playerId: string, subId: string): Promise<void> {
  const [firstMonth = '', lastMonth = ''] = monthsAhead(organizer.group.today).slice(6)
  await createAbsence(authorize(organizer, 'manage-group'), {
    playerId,
    firstMonth,
    lastMonth: monthOf(lastMonth),
    subId,
  })
}

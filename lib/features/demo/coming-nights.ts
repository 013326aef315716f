export type SampleNight = { hostess: Viewer; nightId: string }

/** The hostess has sent her invitation and her nudge, and these have said yes. */
export async function invite({ hostess, nightId }: SampleNight, coming: Person[]): Promise<void> {
  for (const manualMessage of ['invitation', 'nudge'] as const)
    await noteSentByHand(await authorizeAt(hostess, nightId, 'see-night-history'), manualMessage, {})
  const access = await authorizeAt(hostess, nightId, 'record-night')
  for (const { id } of coming) await markAttendance(access, id, true)
}

import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import { monthOf } from '@/lib/bunco/dates'
import { authorize, authorizeAt, holderProofAt, ownPlayerId } from '@/lib/core/access/access'
import type { Viewer } from '@/lib/core/access/viewer'
import { nightLink } from '@/lib/core/links/make-link'
import { openLink } from '@/lib/core/links/open-link'
import { createAnnouncement } from '@/lib/features/announcements/mutations'
import { createAbsence } from '@/lib/features/away/mutations'
import { monthsAhead } from '@/lib/features/away/queries'
import { writeFundraiser } from '@/lib/features/fundraiser/setting-up'
import { signUpGuests } from '@/lib/features/fundraiser/signing-up'
import { markAttendance } from '@/lib/features/lineup/marking'
import { noteSentByHand } from '@/lib/features/notices/manual-messages'
import { writeAnswer, writeAnswerNote } from '@/lib/features/subs/rsvp'

export async function writeToEveryone({ hostess, nightId }: SampleNight, text: string): Promise<void> {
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

const PARTIES = [['Ida Frost', 'Jo Banks', 'Kit Moreau', 'Lia Chen'], ['Vi Adler']]

/** Puts up its public page, and signs up a table of four and one who waits until there are more places. */
export async function openFundraiser({ hostess, nightId }: SampleNight): Promise<void> {
  const access = await authorizeAt(hostess, nightId, 'run-night')
  const details = {
    name: 'The food bank',
    about: 'Dice, dessert and a raffle. No experience needed.',
    amount: 2500,
    collectorId: ownPlayerId(access),
  }
  await writeFundraiser(access, { ...details, places: 4 })
  const { token } = await nightLink(db(), 'sign-up', { groupId: access.groupId, id: nightId })
  const link = await openLink(token, 'sign-up')
  if (!link) throw new Error('The sample fundraiser has no page')
  for (const names of PARTIES)
    await signUpGuests(
      holderProofAt(link, null, null),
      names.map((name) => ({ name, email: null, phone: null })),
    )
  await writeFundraiser(access, { ...details, places: 48 })
}

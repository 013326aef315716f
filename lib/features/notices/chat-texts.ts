// Reminders as one message that a person sends.
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { type NightRecord, notHeardFrom, maybesAt } from '@/lib/core/records/night'
import { listRoster, type RosterPlayer } from '@/lib/core/roster/queries'
import { chatPathOf } from '@/lib/features/invitations/queries'
import { findRecap, recapText } from '@/lib/features/story/recap'
import type { ByHand } from './kind'
import { invitationText, type Invited, nudgeText } from './texts'

export async function contactsOf(
  access: Access<'see-group'>,
  people: Pick<Person, 'id'>[],
): Promise<RosterPlayer[]> {
  return (await listRoster(access)).filter(
    ({ id, retiredAt }) => !retiredAt && id !== access.playerId && people.some((person) => person.id === id),
  )
}

async function invitedTo(access: Access<'see-group'>, night: NightRecord, origin: string): Promise<Invited> {
  return { group: access.group, night, link: origin + (await chatPathOf(access, night)) }
}

export const findInvitationText: ByHand['write'] = async (access, night, origin) => ({
  title: 'Invite everyone',
  message: invitationText(await invitedTo(access, night, origin)),
  to: [],
  manualMessage: { about: 'invitation', night },
})

/** Whoever has no smartphone is phoned instead. */
function nudging(
  about: 'nudge' | 'maybes',
  title: string,
  whom: (night: NightRecord) => Person[],
): ByHand['write'] {
  return async (access, night, origin) => {
    const to = (await contactsOf(access, whom(night))).filter(({ byPhone }) => !byPhone)
    if (to.length === 0) return undefined
    return {
      title,
      message: nudgeText(await invitedTo(access, night, origin), to),
      to,
      manualMessage: { about, night },
    }
  }
}

export const findNudgeText = nudging('nudge', 'Nudge them', notHeardFrom)

export const findMaybesText = nudging('maybes', 'Ask those who said maybe', maybesAt)

export const findRecapText: ByHand['write'] = async (access, night, origin) => {
  const { link } = await invitedTo(access, night, origin)
  const message = recapText(access.group, night, await findRecap(access, night), link)
  return { title: 'Share the winners', message, to: [], manualMessage: { about: 'recap', night, nights: [] } }
}

// Reminders as one message that a person sends.
import type { Contact } from '@/lib/base/text/contact'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { type NightRecord, notHeardFrom } from '@/lib/core/records/night'
import { listRoster } from '@/lib/core/roster/queries'
import { chatPathOf } from '@/lib/features/invites/queries'
import { findRecap, recapText } from '@/lib/features/story/recap'
import type { ByHand } from './kind'
import { invitationText, type Invited, nudgeText } from './texts'

export async function contactsOf(
  access: Access<'see-group'>,
  people: Pick<Person, 'id'>[],
): Promise<(Contact & Person)[]> {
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
  errand: { about: 'invitation', night },
})

export const findNudgeText: ByHand['write'] = async (access, night, origin) => {
  const silent = await contactsOf(access, notHeardFrom(night))
  if (silent.length === 0) return undefined
  const message = nudgeText(await invitedTo(access, night, origin), silent)
  return { title: 'Nudge them', message, to: silent, errand: { about: 'nudge', night } }
}

export const findRecapText: ByHand['write'] = async (access, night, origin) => {
  const { link } = await invitedTo(access, night, origin)
  const message = recapText(access.group, night, await findRecap(access, night), link)
  return { title: 'Share the winners', message, to: [], errand: { about: 'recap', night } }
}

import { db } from '@/lib/base/db/client'
import type { Person } from '@/lib/base/text/names'
import type { Access } from '@/lib/core/access/access'
import { readReachable } from '@/lib/core/outbox/reach'
import type { NightRecord } from '@/lib/core/records/night'
import { readCalendar } from '@/lib/core/records/night-summary'
import { readNights } from '@/lib/core/records/read-nights'
import { contactsOf, findChangeText, findInvitationText, findWholeChangeText } from './by-hand'
import type { ManualMessageText } from './kind'
import { cancellationText, newDatesText, noSwapText, releaseText, swapText } from './texts'

/** News goes by hand only to those whom the site cannot tell. */
async function recipientsOf(
  access: Access<'see-group'>,
  people: Pick<Person, 'id'>[],
): Promise<Pick<ManualMessageText, 'to' | 'siteTells'>> {
  const [contacts, reachable] = [await contactsOf(access, people), await readReachable(db(), access.groupId)]
  const to = contacts.filter(({ id }) => !reachable.has(id))
  return { to, siteTells: contacts.length > 0 && to.length === 0 }
}

async function nightWithId({ group }: Access<'see-group'>, id = ''): Promise<NightRecord | undefined> {
  return (await readNights(db(), group, { ids: [id] }))[0]
}

/** The text that follows a change, and whom it concerns. `other` is the other night of a swap. */
export async function findFollowUpText(
  access: Access<'see-group'>,
  night: NightRecord,
  origin: string,
  about = '',
  other = '',
): Promise<ManualMessageText | undefined> {
  const { group } = access
  if (night.status === 'cancelled')
    return findChangeText(access, [night], origin, {
      title: 'Tell everyone it’s off',
      message: cancellationText({ group, night }),
    })
  if (about === 'release')
    return findChangeText(access, [night], origin, {
      title: 'Let your sub know',
      message: releaseText(night),
    })
  if (about === 'no-swap') {
    const offered = await nightWithId(access, other)
    return (
      offered && {
        title: 'Let her know',
        message: noSwapText(offered),
        ...(await recipientsOf(access, offered.hosts.slice(0, 1))),
      }
    )
  }
  if (about === 'new-dates') {
    const planned = (await readCalendar(db(), group)).filter(({ status }) => status === 'planned')
    const general = { title: 'Tell everyone the new dates', message: newDatesText(group, planned) }
    return findWholeChangeText(access, [night], origin, general)
  }
  const swapped = about === 'swap' && (await nightWithId(access, other))
  if (swapped) {
    const general = { title: 'Swapped! Tell everyone', message: swapText([night, swapped]) }
    return findWholeChangeText(access, [night, swapped], origin, general)
  }
  const invitation = await findInvitationText(access, night, origin)
  return about ? ((await findChangeText(access, [night], origin)) ?? invitation) : invitation
}

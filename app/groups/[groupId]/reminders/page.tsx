import { headers } from 'next/headers'
import type { ReactNode } from 'react'
import { CalendarCard, OneNightAtATime } from '@/components/calendar/calendar-card'
import { OwnWays } from '@/components/notices/own-ways'
import { EraseDetails } from '@/components/roster/erase-details'
import { backTo } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { allowed, authorize } from '@/lib/core/access/access'
import { isAhead } from '@/lib/core/records/night-summary'
import { findCalendarToken } from '@/lib/features/calendar/queries'
import { findOwnReminders } from '@/lib/features/delivery/queries'
import { listNights } from '@/lib/features/nights/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { calendarPath } from '@/lib/web/paths'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function RemindersPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'choose-own-reminders')
  const { groupId } = access
  const [player, { origin, reach }, nights, requestHeaders] = await Promise.all([
    findOwnReminders(access),
    sharedAddress(),
    listNights(authorize(viewer, 'enter-group'), allowed(viewer, 'see-group')),
    headers(),
  ])
  const token = await findCalendarToken(access)
  const address = token ? origin + calendarPath(token) : null
  return (
    <Page
      help="playing#reminders"
      title="Calendar and reminders"
      lead="Choose how you would like to be reminded. If you turn on more than one, we use the one nearest the top."
      back={backTo(groupId, 'more')}
    >
      <OwnWays group={access.group} player={player} />
      <CalendarCard
        groupId={groupId}
        address={address}
        reach={reach}
        userAgent={requestHeaders.get('user-agent') ?? ''}
      />
      <OneNightAtATime nights={nights.filter((night) => isAhead(night, viewer.group.today))} />
      {player.role === 'sub' && <EraseDetails groupId={groupId} playerId={player.id} whose="your" />}
    </Page>
  )
}

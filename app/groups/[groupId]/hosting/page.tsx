import type { ReactNode } from 'react'
import { AskForMonths, HostingWishList } from '@/components/schedule/month-wishes'
import { Rota } from '@/components/schedule/rota'
import { RotaEditor } from '@/components/schedule/rota-editor'
import { backTo } from '@/components/site/back'
import { ButtonLink } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { Columns, Page, Stack } from '@/components/ui/page'
import { covers } from '@/lib/bunco/dates'
import { allowed } from '@/lib/core/access/access'
import { needsHostess } from '@/lib/core/records/night-summary'
import { listNights } from '@/lib/features/nights/queries'
import { countMembersIn, listWhoIsIn } from '@/lib/features/roster/queries'
import { listRotaMembers, nightsToHost } from '@/lib/features/schedule/queries'
import { findPlan } from '@/lib/features/schedule/replan'
import { listSeasons } from '@/lib/features/seasons/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function HostingPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const [nights, seasons, members] = await Promise.all([
    listNights(access, access),
    listSeasons(access),
    listRotaMembers(access),
  ])
  const organizer = allowed(viewer, 'manage-group')
  const ahead = nightsToHost(nights, access.group.today)
  const rotas = [
    ...seasons.toReversed().map((season) => ({
      title: season.name,
      nights: ahead.filter(({ date }) => covers(season, date)),
    })),
    {
      title: 'Between seasons',
      nights: ahead.filter(({ date }) => !seasons.some((season) => covers(season, date))),
    },
  ].filter((rota) => rota.nights.length > 0)
  const isReadyToSend =
    organizer &&
    ahead.length > 0 &&
    !ahead.some(needsHostess) &&
    countMembersIn(await listWhoIsIn(organizer)).areFew

  return (
    <Page
      help="organizing#plan-the-season"
      wide
      title="Who hosts when"
      back={backTo(access.groupId, 'nights')}
    >
      {isReadyToSend && (
        <ButtonLink href={groupPath(access.groupId, 'links')}>Next: send the group its link</ButtonLink>
      )}
      <Columns>
        <Stack>
          {organizer ? (
            <RotaEditor viewer={viewer} />
          ) : (
            rotas.map((rota) => <Rota key={rota.title} viewer={viewer} members={members} {...rota} />)
          )}
          {organizer && (await findPlan(organizer)) && (
            <ButtonLink look="quiet" href={groupPath(access.groupId, 'nights/replan')}>
              Wrong day? Change or undo the plan
            </ButtonLink>
          )}
          {!organizer && rotas.length === 0 && (
            <Empty title="No nights to host yet">
              <p>Meanwhile, say which months suit you.</p>
            </Empty>
          )}
        </Stack>
        <Stack>
          {organizer && <AskForMonths access={organizer} />}
          <HostingWishList viewer={viewer} members={members} />
        </Stack>
      </Columns>
    </Page>
  )
}

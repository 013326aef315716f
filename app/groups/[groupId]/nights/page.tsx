import type { ReactNode } from 'react'
import { NightList } from '@/components/nights/night-list'
import { ButtonLink } from '@/components/ui/button'
import { Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { traitsOf } from '@/lib/core/records/night-kinds'
import { listNights } from '@/lib/features/nights/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function NightsPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'enter-group')
  const member = allowed(viewer, 'see-group')
  const nights = await listNights(access, member)
  const add = allowed(viewer, 'manage-group') && (
    <>
      <ButtonLink
        look={nights.length > 0 ? 'small' : 'primary'}
        href={groupPath(access.groupId, 'nights/plan')}
      >
        Plan a season
      </ButtonLink>
      {nights.length === 0 && (
        <ButtonLink look="small" href={groupPath(access.groupId, 'hosting')}>
          Paste who hosts when
        </ButtonLink>
      )}
      <ButtonLink look="small" href={groupPath(access.groupId, 'nights/new')}>
        Add a night
      </ButtonLink>
    </>
  )
  return (
    <Page wide title="Nights">
      {member && nights.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {nights.some((night) => traitsOf(night).hasHostess) ? (
            <ButtonLink look="small" href={groupPath(access.groupId, 'hosting')}>
              Who hosts when
            </ButtonLink>
          ) : (
            add && (
              <ButtonLink look="small" href={groupPath(access.groupId, 'nights/replan')}>
                Change the plan
              </ButtonLink>
            )
          )}
          {add}
          <ButtonLink look="small" href={groupPath(access.groupId, 'fridge')}>
            Print a fridge sheet
          </ButtonLink>
        </div>
      )}
      {nights.length === 0 && (
        <Empty title="No nights yet">
          {add ?? (
            <p>
              {member
                ? 'They will be here once your organizer adds them.'
                : 'The nights you sub at will be here.'}
            </p>
          )}
        </Empty>
      )}
      <NightList nights={nights} today={access.group.today} />
    </Page>
  )
}

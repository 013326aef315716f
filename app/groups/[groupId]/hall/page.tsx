import type { ReactNode } from 'react'
import { backTo } from '@/components/site/back'
import { Champions, Records } from '@/components/story/hall'
import { Columns, Page } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { findHall } from '@/lib/features/story/hall'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function HallPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const { groupId, group } = access
  const { champions, records } = await findHall(access)
  const organizes = allowed(viewer, 'manage-group')
  return (
    <Page wide title="Hall of fame" back={backTo(groupId, 'standings')}>
      <Columns>
        <Champions groupId={groupId} champions={champions} organizes={organizes !== null} />
        <Records group={group} records={records} />
      </Columns>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { GroupDetailsForm } from '@/components/groups/group-details-form'
import { Card } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { groupPath } from '@/lib/site/paths'

export default async function SettingsPage(props: GroupPageProps): Promise<ReactNode> {
  const { group } = (await groupPage(props, 'manage-group')).access
  return (
    <Page title="Your group" back={{ href: groupPath(group.id, 'more'), label: 'More' }}>
      <Card>
        <GroupDetailsForm group={group} />
      </Card>
    </Page>
  )
}

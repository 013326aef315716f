import type { ReactNode } from 'react'
import { HistoryList } from '@/components/history/history-list'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/auth/pages'
import { groupHistory } from '@/lib/history/queries'
import { groupPath } from '@/lib/site/paths'

export default async function GroupHistoryPage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { access } = await groupPage(props, 'manage-group')
  const page = await groupHistory(access, (await props.searchParams).from)
  return (
    <Page
      title="History"
      lead="Changes to the group. Each night has its own history."
      back={{ href: groupPath(access.groupId, 'more'), label: 'More' }}
    >
      <HistoryList page={page} timeZone={access.group.timeZone} />
    </Page>
  )
}

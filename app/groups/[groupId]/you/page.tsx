import type { ReactNode } from 'react'
import { AccountLinks, accountTitle } from '@/components/groups/own-links'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function YouPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'enter-group')
  return (
    <Page title={accountTitle(viewer)} back={backTo(access.groupId, 'more')}>
      <Card>
        <AccountLinks viewer={viewer} />
      </Card>
    </Page>
  )
}

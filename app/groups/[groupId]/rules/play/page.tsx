import type { ReactNode } from 'react'
import { RulesForm } from '@/components/house-rules/rules-form'
import { backTo } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function GroupRulesPage(props: GroupPageProps): Promise<ReactNode> {
  const { group } = (await groupPage(props, 'manage-group')).access
  return (
    <Page help="rules#the-game" title="How we play" back={backTo(group.id, 'rules')}>
      <RulesForm groupId={group.id} rules={group.rules} />
    </Page>
  )
}

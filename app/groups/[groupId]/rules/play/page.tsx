import type { ReactNode } from 'react'
import { RulesForm } from '@/components/house-rules/rules-form'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { groupPath } from '@/lib/site/paths'

export default async function GroupRulesPage(props: GroupPageProps): Promise<ReactNode> {
  const { group } = (await groupPage(props, 'manage-group')).access
  return (
    <Page title="How we play" back={{ href: groupPath(group.id, 'rules'), label: 'House rules' }}>
      <RulesForm groupId={group.id} rules={group.rules} />
    </Page>
  )
}

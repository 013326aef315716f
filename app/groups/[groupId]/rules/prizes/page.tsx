import type { ReactNode } from 'react'
import { PrizePlanForm } from '@/components/house-rules/prize-plan-form'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps } from '@/lib/auth/pages'
import { groupPath } from '@/lib/site/paths'

export default async function GroupPrizesPage(props: GroupPageProps): Promise<ReactNode> {
  const { group } = (await groupPage(props, 'manage-group')).access
  return (
    <Page
      title="Our usual prizes"
      lead="They are settled from the top down. For a runner-up, add a second prize for the same thing."
      back={{ href: groupPath(group.id, 'rules'), label: 'House rules' }}
    >
      <PrizePlanForm groupId={group.id} plan={group.prizePlan} currency={group.currency} />
    </Page>
  )
}

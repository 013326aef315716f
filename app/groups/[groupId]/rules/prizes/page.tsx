import type { ReactNode } from 'react'
import { PrizePlanForm } from '@/components/house-rules/prize-plan-form'
import { backTo } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { groupPage, type GroupPageProps, type QueryProps } from '@/lib/web/pages'

export default async function GroupPrizesPage(props: GroupPageProps & QueryProps): Promise<ReactNode> {
  const { group } = (await groupPage(props, 'manage-group')).access
  return (
    <Page
      help="rules#prizes"
      title="Our usual prizes"
      lead="They are settled from the top down. For a runner-up, add a second prize for the same thing."
      back={backTo(group.id, 'rules')}
    >
      <PrizePlanForm
        groupId={group.id}
        plan={group.prizePlan}
        currency={group.currency}
        withMoney={Boolean((await props.searchParams).money)}
      />
    </Page>
  )
}

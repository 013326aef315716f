import type { ReactNode } from 'react'
import { Failures } from '@/components/notices/failures'
import { NoticePlanForm, SubOrder } from '@/components/notices/plan-form'
import { ReachList } from '@/components/notices/reach-list'
import { backTo } from '@/components/site/back'
import { Columns, Page, Stack } from '@/components/ui/page'
import { authorize } from '@/lib/core/access/access'
import { hasMoney } from '@/lib/core/records/has-money'
import { listFailures, listReach } from '@/lib/features/delivery/queries'
import { findNoticePlan } from '@/lib/features/notices/queries'
import { listSubs } from '@/lib/features/subs/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function NoticesPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'manage-group')
  const { groupId } = access
  const [failures, people, plan, subs] = await Promise.all([
    listFailures(access),
    listReach(access),
    findNoticePlan(access),
    listSubs(authorize(viewer, 'see-group')),
  ])
  return (
    <Page
      help="notices"
      wide
      title="What the site sends"
      lead="Each person is told once, and nothing routine goes between 9 pm and 8 am."
      back={backTo(groupId, 'more')}
    >
      <Columns>
        <Stack>
          {failures.length > 0 && <Failures failures={failures} />}
          <ReachList people={people} />
        </Stack>
        <Stack>
          <NoticePlanForm hasDebts={await hasMoney(access)} groupId={groupId} plan={plan} />
          {plan.subsInOrder && <SubOrder groupId={groupId} subs={subs} />}
        </Stack>
      </Columns>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { PatternFields } from '@/components/schedule/pattern-fields'
import { backTo } from '@/components/site/back'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { allowed, authorize } from '@/lib/core/access/access'
import { listNights } from '@/lib/features/nights/queries'
import { planSeason } from '@/lib/features/schedule/actions'
import { proposedChoices } from '@/lib/features/schedule/pattern'
import { lastPattern } from '@/lib/features/schedule/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'

export default async function PlanSeasonPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'manage-group')
  const { id: groupId, today } = access.group
  const [pattern, nights] = await Promise.all([
    lastPattern(access),
    listNights(authorize(viewer, 'enter-group'), allowed(viewer, 'see-group')),
  ])
  const taken = nights.flatMap(({ date, status }) => (status === 'cancelled' ? [] : date))
  return (
    <Page
      help="organizing#plan-the-season"
      title="Plan a season"
      lead="You can move, add or cancel any night afterwards."
      back={backTo(groupId, 'nights')}
    >
      <Form action={planSeason} values={{ groupId }}>
        <PatternFields proposed={proposedChoices(pattern, today, taken)} today={today} taken={taken} />
        <Submit>Create these nights</Submit>
      </Form>
    </Page>
  )
}

import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { PatternFields } from '@/components/schedule/pattern-fields'
import { backTo } from '@/components/site/back'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { ActionButton, Submit } from '@/components/ui/submit'
import { authorize } from '@/lib/core/access/access'
import { listNights } from '@/lib/features/nights/queries'
import { changeSeasonPlan, undoSeasonPlan } from '@/lib/features/schedule/actions'
import { patternFormValues } from '@/lib/features/schedule/form-values'
import { choicesOf, describeMoving, isClub } from '@/lib/features/schedule/pattern'
import { findPlan } from '@/lib/features/schedule/replan'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function ReplanPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'manage-group')
  const { groupId, group } = access
  const member = authorize(viewer, 'see-group')
  const [plan, nights] = await Promise.all([findPlan(access), listNights(member, member)])
  if (!plan) redirect(groupPath(groupId, 'nights/plan'))
  const others = nights.filter(
    ({ id, status }) => status !== 'cancelled' && !plan.nights.some((night) => night.id === id),
  )
  return (
    <Page
      help="organizing#when-plans-change"
      title="Change the plan"
      lead={`Each night moves ${describeMoving(plan.pattern)}${isClub(plan.pattern) ? '' : ', and keeps its hostess'}.`}
      back={backTo(groupId, 'hosting')}
    >
      <Form action={changeSeasonPlan} values={{ groupId }} stored={patternFormValues(plan.pattern)}>
        <PatternFields
          proposed={choicesOf(plan.pattern)}
          today={group.today}
          taken={others.map(({ date }) => date)}
        />
        <Submit>Move the nights</Submit>
      </Form>
      <ActionButton action={undoSeasonPlan} values={{ groupId }}>
        Undo the whole plan
      </ActionButton>
    </Page>
  )
}

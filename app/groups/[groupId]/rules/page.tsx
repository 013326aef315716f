import type { ReactNode } from 'react'
import { HouseSummary } from '@/components/house-rules/house-summary'
import { PresetChoices } from '@/components/house-rules/preset-choices'
import { backTo } from '@/components/site/back'
import { Card } from '@/components/ui/card'
import { Disclosure } from '@/components/ui/disclosure'
import { Form } from '@/components/ui/form'
import { Page } from '@/components/ui/page'
import { Submit } from '@/components/ui/submit'
import { variesWithPot } from '@/lib/bunco/payouts'
import { usesMoney } from '@/lib/bunco/prizes'
import { allowed } from '@/lib/core/access/access'
import { applyPreset } from '@/lib/features/house-rules/actions'
import { listNightsWithOwnRules } from '@/lib/features/house-rules/queries'
import { describeForEleven, describeWhatStays } from '@/lib/features/house-rules/words'
import { usualTerms } from '@/lib/features/prizes/terms'
import { countMembers } from '@/lib/features/roster/queries'
import { groupPage, type GroupPageProps } from '@/lib/web/pages'
import { groupPath } from '@/lib/web/paths'

export default async function RulesPage(props: GroupPageProps): Promise<ReactNode> {
  const { viewer, access } = await groupPage(props, 'see-group')
  const { group } = viewer
  const organizes = allowed(viewer, 'manage-group')
  return (
    <Page
      help="game"
      wide
      title="House rules"
      lead={organizes && describeWhatStays(await listNightsWithOwnRules(organizes))}
      back={backTo(group.id, 'more')}
    >
      <HouseSummary
        rules={group.rules}
        terms={usualTerms(group, await countMembers(access))}
        example={variesWithPot(group.prizePlan) && describeForEleven(group.prizePlan, group.currency)}
        editAt={organizes ? groupPath(group.id, 'rules') : undefined}
      />
      {organizes && (
        <Card>
          <Disclosure summary="Start again from a preset">
            <Form action={applyPreset} values={{ groupId: group.id }}>
              <PresetChoices
                label="Preset"
                currency={usesMoney(group.prizePlan) ? group.currency : undefined}
              />
              <Submit look="secondary">Use this preset</Submit>
            </Form>
          </Disclosure>
        </Card>
      )}
    </Page>
  )
}

import type { ReactNode } from 'react'
import { PrizePlanForm } from '@/components/house-rules/prize-plan-form'
import { NotNow } from '@/components/nights/night-status'
import { backToNight } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { isUnfinished } from '@/lib/core/records/night-summary'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps, type QueryProps } from '@/lib/web/pages'

export default async function NightPrizesPage(props: NightPageProps & QueryProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  return (
    <Page
      help="rules#prizes"
      title="This night’s prizes"
      lead="The group’s usual prizes stay as they are."
      back={backToNight(night)}
    >
      {isUnfinished(night) ? (
        <PrizePlanForm
          {...nightFields(night)}
          plan={night.prizePlan}
          currency={night.currency}
          withMoney={Boolean((await props.searchParams).money)}
        />
      ) : (
        <NotNow viewer={viewer} night={night} />
      )}
    </Page>
  )
}

import type { ReactNode } from 'react'
import { Sheet } from '@/components/cards/sheet'
import { LiveRefresh } from '@/components/live/live-refresh'
import { NotNow } from '@/components/nights/night-status'
import { NightSteps } from '@/components/nights/night-steps'
import { backToNight } from '@/components/site/back'
import { Page } from '@/components/ui/page'
import { totalsFieldsOf } from '@/lib/core/records/night-results'
import { nightFields } from '@/lib/web/hidden-fields'
import { nightPage, type NightPageProps } from '@/lib/web/pages'

export default async function CardsPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'record-night')
  const isOpen = night.status === 'open'
  const fields = totalsFieldsOf(night)
  const hasPoints = fields.includes('points')
  const takes = fields.includes('takes')
    ? ` Under Traveler, type how often she took the ${night.rules.travelerName}.`
    : ''
  return (
    <Page
      help="rules#checking-the-cards"
      title="Enter the cards"
      lead={
        isOpen &&
        `Type wins and Buncos${hasPoints ? ', or just points and Buncos' : ''}.${takes} Losses fill themselves in.`
      }
      back={backToNight(night)}
    >
      <NightSteps night={night} current="cards" />
      {isOpen && <LiveRefresh {...nightFields(night)} cards />}
      {isOpen ? <Sheet key={night.id} night={night} /> : <NotNow viewer={viewer} night={night} />}
    </Page>
  )
}

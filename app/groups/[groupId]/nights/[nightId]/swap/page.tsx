import type { ReactNode } from 'react'
import { SwapChoices, SwapOffer } from '@/components/schedule/swap-offers'
import { backToNight } from '@/components/site/back'
import { Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { allowed } from '@/lib/core/access/access'
import { canSwap } from '@/lib/core/records/night-summary'
import { listNights } from '@/lib/features/nights/queries'
import { listSwaps } from '@/lib/features/schedule/queries'
import { groupPage, nightPage, type NightPageProps } from '@/lib/web/pages'
import { sharedAddress } from '@/lib/web/shared-address'

export default async function SwapPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  const { access: member } = await groupPage(props, 'see-group')
  const [nights, swaps, { origin }] = await Promise.all([
    listNights(member, member),
    listSwaps(member),
    sharedAddress(),
  ])
  const offers = swaps.filter(({ offered }) => offered.id === night.id)
  const others = nights.filter(
    (other) =>
      canSwap(night, other, viewer.group.today) && !offers.some(({ asked }) => asked.id === other.id),
  )
  return (
    <Page
      title="Swap nights"
      lead="If she says yes, you each take the other’s date."
      back={backToNight(night)}
    >
      {offers.map((swap) => (
        <SwapOffer key={swap.id} night={night} swap={swap} origin={origin} />
      ))}
      {others.length > 0 && (
        <SwapChoices night={night} others={others} mayRecord={allowed(viewer, 'manage-group') !== null} />
      )}
      {others.length + offers.length === 0 && (
        <Empty title="Nothing to swap with">
          <p>It takes two coming nights, each with its own hostess.</p>
        </Empty>
      )}
    </Page>
  )
}

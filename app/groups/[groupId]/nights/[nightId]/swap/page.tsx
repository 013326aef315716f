import { notFound } from 'next/navigation'
import type { ReactNode } from 'react'
import { backToNight } from '@/components/site/back'
import { ReadyMessage } from '@/components/site/ready-message'
import { Card, Empty } from '@/components/ui/card'
import { Page } from '@/components/ui/page'
import { Row, Rows } from '@/components/ui/rows'
import { ActionButton } from '@/components/ui/submit'
import { allowed } from '@/lib/auth/access'
import { nightPage, type NightPageProps } from '@/lib/auth/pages'
import { swapOfferText } from '@/lib/messages/texts'
import { listNights } from '@/lib/nights/queries'
import { canSwap } from '@/lib/nights/summary'
import { describeHosts } from '@/lib/nights/words'
import { answerSwap, proposeSwap } from '@/lib/schedule/actions'
import { listSwaps } from '@/lib/schedule/queries'
import { nightFields } from '@/lib/site/paths'
import { sharedAddress } from '@/lib/site/shared-address'
import { formatDate } from '@/lib/text/dates'

export default async function SwapPage(props: NightPageProps): Promise<ReactNode> {
  const { viewer, night } = await nightPage(props, 'run-night')
  const member = allowed(viewer, 'see-group') ?? notFound()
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
        <Card key={swap.id} title={`Now ask ${swap.asked.hosts[0]?.name}`}>
          <ReadyMessage message={swapOfferText(swap, origin)} to={swap.asked.hosts.slice(0, 1)} />
          <ActionButton
            action={answerSwap}
            values={{ ...nightFields(night), swapId: swap.id, answer: 'withdraw' }}
            look="quiet"
          >
            Withdraw the offer
          </ActionButton>
        </Card>
      ))}
      {others.length > 0 && (
        <Card title="Which night would suit you?">
          <Rows>
            {others.map((other) => (
              <Row key={other.id} title={formatDate(other.date, 'day')} detail={describeHosts(other)}>
                <ActionButton
                  action={proposeSwap}
                  values={{ ...nightFields(night), askedNightId: other.id }}
                  look="small"
                  label={`Ask ${other.hosts[0]?.name}`}
                >
                  Ask
                </ActionButton>
              </Row>
            ))}
          </Rows>
        </Card>
      )}
      {others.length + offers.length === 0 && (
        <Empty title="Nothing to swap with">
          <p>It takes two coming nights, each with its own hostess.</p>
        </Empty>
      )}
    </Page>
  )
}
